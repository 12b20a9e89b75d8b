// Runs inside QuickJS.
import { rowFields } from '@/lib/formats/script/row-fields';
import { installStandardApi } from '@/lib/scripts/glide/guest/standard-api';
import { compile, hostCaller, scope, serve } from '@/lib/scripts/sandbox/guest/bridge';
import { FRAME_ROWS } from '../types';
import type { LoadGuest, LoadHost } from './wire';

const host = hostCaller<LoadHost>();

installStandardApi();
serve<LoadGuest>({
  load({ script, maximumRows, lastSuccess }) {
    const declared: Record<string, string> = {};
    const rows: Parameters<LoadHost['deliver']>[0] = [];
    // A test's rows go at once, so that a script which ignores the maximum is stopped after them.
    const batchSize = maximumRows < 0 ? FRAME_ROWS : maximumRows;
    const addColumn = (label: unknown) => {
      declared[String(label)] = '';
    };
    const table = {
      addColumn,
      addJSONColumn: addColumn,
      addXMLColumn: addColumn,
      getMaximumRows: () => maximumRows,
      insert(row: unknown) {
        if (typeof row !== 'object' || row === null || Array.isArray(row)) {
          throw new TypeError('import_set_table.insert takes an object, such as { id: "E1" }.');
        }
        if (rows.push(rowFields({ ...declared, ...row })) >= batchSize) host('deliver', rows.splice(0));
      },
    };
    Object.assign(scope, {
      import_set_table: table,
      data_source: {},
      import_log: scope.log,
      last_success_import_time: lastSuccess,
      partition_info: null,
    });
    compile({ name: 'Load script', code: script, shares: 'vars' })();
    host('deliver', rows);
  },
});
