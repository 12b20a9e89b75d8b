import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import { RowgateError } from '@/lib/errors';
import { packagePath } from '@/lib/package-root';
import { readIfPresent } from '@/lib/read-if-present';

const SOURCE_FOLDERS = ['app', 'components', 'db', 'lib'];
const ROOT_SOURCE = /^(next\.config|postcss\.config|proxy|package|package-lock)\.\w+$/;
const TEST_CODE = /\.test\.ts$|\/testing\//;

// By content, because a checkout or a copy changes every file's time.
function fingerprint(): string {
  const root = packagePath();
  const nested = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, withFileTypes: true }),
  )
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)))
    .filter((path) => !TEST_CODE.test(path));
  const hash = createHash('sha256').update(root);
  for (const path of [...readdirSync(root).filter((name) => ROOT_SOURCE.test(name)), ...nested].sort()) {
    hash.update(path).update(readFileSync(join(root, path)));
  }
  return hash.digest('hex');
}

/** Runs `next build`, unless the last build was of the same sources. */
export async function buildConsole(): Promise<void> {
  const stamp = packagePath('.next', 'rowgate-sources');
  const sources = fingerprint();
  if (readIfPresent(stamp) === sources) return;

  console.error('Building the console…');
  rmSync(stamp, { force: true });
  const build = spawn(process.execPath, [createRequire(import.meta.url).resolve('next/dist/bin/next'), 'build'], {
    cwd: packagePath(),
    env: { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  process.once('exit', () => build.kill());
  const [status] = await once(build, 'exit');
  if (status !== 0) throw new RowgateError('invalid', 'The console was not built.');
  writeFileSync(stamp, sources);
}
