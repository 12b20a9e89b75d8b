import type { MapScript } from '@/lib/maps/schema';

export type ScriptKind = MapScript['when'] | 'field' | 'rule' | 'load' | 'include' | 'pre' | 'post' | 'parser';

const ROW = ['source', 'target', 'action', 'map', 'import_set'];
const VERDICT = ['ignore', 'error', 'error_message', 'status_message', 'response'];

/** When each kind of script runs, and the variables that it is given. */
export const SCRIPT_KINDS: Record<ScriptKind, { label: string; runs: string; variables: string[] }> = {
  onStart: {
    label: 'onStart',
    runs: 'Once, before the first row. Its variables last the whole run.',
    variables: ['map', 'import_set', 'ignore', 'error', 'error_message'],
  },
  onBefore: {
    label: 'onBefore',
    runs: 'For each row, once it is matched. ignore = true passes over the row; error = true fails the run.',
    variables: [...ROW, ...VERDICT],
  },
  map: {
    label: 'Map script',
    runs: 'For each row, after the field maps and before the save. error = true fails this row only.',
    variables: [...ROW, ...VERDICT],
  },
  onAfter: {
    label: 'onAfter',
    runs: 'For each row, after the save. source.sys_import_state says how the row ended.',
    variables: [...ROW, ...VERDICT.slice(1)],
  },
  onComplete: {
    label: 'onComplete',
    runs: 'Once, after the last row.',
    variables: [...ROW, 'error', 'error_message'],
  },
  onForeignInsert: {
    label: 'onForeignInsert',
    runs: 'Before a referenced record is created. ignore = true creates nothing; error = true rejects the row.',
    variables: [...ROW, 'name', 'value', ...VERDICT],
  },
  onChoiceCreate: {
    label: 'onChoiceCreate',
    runs: 'Before a choice is created. ignore = true creates nothing; error = true rejects the row.',
    variables: [...ROW, 'name', 'value', ...VERDICT],
  },
  onReject: {
    label: 'onReject',
    runs: 'When a row is skipped for an unknown reference or choice.',
    variables: [...ROW, 'name', 'value'],
  },
  field: {
    label: 'Field script',
    runs: 'For each row. Set answer to the field’s value.',
    variables: ['answer', ...ROW],
  },
  rule: {
    label: 'Business rule',
    runs: 'current is the record being saved, and previous what it was. current.setAbortAction(true) refuses the save.',
    variables: ['current', 'previous'],
  },
  pre: {
    label: 'Pre script',
    runs: 'Before the load. cancel = true skips this run and its children.',
    variables: ['cancel', 'data_source'],
  },
  post: {
    label: 'Post script',
    runs: 'After the import, however it ended. It sees import_set and result; cancel = true skips the children.',
    variables: ['cancel', 'data_source', 'import_set', 'result'],
  },
  load: {
    label: 'Load script',
    runs: 'Once for each load. Call import_set_table.insert({ … }) for each row. It reaches no network, file or table.',
    variables: ['import_set_table', 'import_log', 'last_success_import_time'],
  },
  include: {
    label: 'Script include',
    runs: 'Define one class or function with the include’s name. Any script can then use it.',
    variables: [],
  },
  parser: {
    label: 'Parsing script',
    runs: 'For each line of the file, with line and lineNumber. result.addRow({ … }) stages a row.',
    variables: ['line', 'lineNumber', 'result'],
  },
};
