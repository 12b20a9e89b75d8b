import { standardHost } from '../glide/standard-host';
import { openSandbox } from '../sandbox/sandbox';
import { EMPTY_LIBRARY } from '../types';

/** A sandbox with the API that needs no database. `run` gives what the script returns. */
export async function plainSandbox({
  library = {},
  timeZone = 'UTC',
  host = {},
  limit = { computing: 60, total: 60 },
} = {}) {
  const logged = [];
  const log = (level, script, message) => void logged.push(`${level}|${script}|${message}`);
  const sandbox = await openSandbox('plain', {
    ...standardHost({ library: { ...EMPTY_LIBRARY, ...library }, timeZone, log }),
    ...host,
  });
  return { logged, run: (code, shares = 'vars') => sandbox.call(limit, 'run', code, shares) };
}
