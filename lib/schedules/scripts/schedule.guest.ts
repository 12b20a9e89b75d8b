// Runs inside QuickJS.
import { installRecordsApi } from '@/lib/scripts/glide/guest/records-api';
import { compile, scope, serve } from '@/lib/scripts/sandbox/guest/bridge';
import { factsRecord } from '@/lib/scripts/transform/guest/source-row';
import type { ScheduleGuest } from './wire';

serve<ScheduleGuest>({
  run(name, code, variables) {
    for (const [variable, facts] of Object.entries(variables))
      scope[variable] = facts && factsRecord(variable, facts as Record<string, string>);
    scope.cancel = false;
    installRecordsApi([]);
    compile({ name, code, shares: 'vars' })();
    return scope.cancel === true || scope.cancel === 'true';
  },
});
