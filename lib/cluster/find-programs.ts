import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

export const OLDEST_VERSION = 15;

export interface Programs {
  folder: string;
  version: number;
}

// Packages keep each major version in a folder of its own, off the PATH: Debian's, Red Hat's, Homebrew's.
const PACKAGE_FOLDERS: [parent: string, name: RegExp][] = [
  ['/usr/lib/postgresql', /^\d+$/],
  ['/usr', /^pgsql-\d+$/],
  ['/opt/homebrew/opt', /^postgresql/],
  ['/usr/local/opt', /^postgresql/],
  ['/home/linuxbrew/.linuxbrew/opt', /^postgresql/],
];

export const pathFolders = (): string[] => (process.env.PATH ?? '').split(delimiter).filter(Boolean);

/** The PostgreSQL servers on this machine that are new enough, newest first. */
export function findPrograms(condaFolder: string): Programs[] {
  const packaged = PACKAGE_FOLDERS.filter(([parent]) => existsSync(parent)).flatMap(([parent, name]) =>
    readdirSync(parent)
      .filter((entry) => name.test(entry))
      .map((entry) => join(parent, entry, 'bin')),
  );
  const chosen = process.env.ROWGATE_POSTGRES_BIN;
  const folders = (chosen ? [chosen] : [...packaged, join(condaFolder, 'bin'), ...pathFolders()])
    .map((folder) => join(folder, 'initdb'))
    .filter((program) => existsSync(program))
    .map((program) => dirname(realpathSync(program)));
  return [...new Set(folders)]
    .map((folder) => ({ folder, version: majorVersion(folder) }))
    .filter(({ version }) => version >= OLDEST_VERSION)
    .sort((a, b) => b.version - a.version);
}

function majorVersion(folder: string): number {
  const { stdout } = spawnSync(join(folder, 'postgres'), ['--version'], { encoding: 'utf8' });
  return Number(/\d+/.exec(stdout ?? '')?.[0]);
}
