import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { RowgateError } from '@/lib/errors';
import { findPrograms, OLDEST_VERSION, pathFolders } from './find-programs';
import { IS_ROOT } from './run-program';

const CURRENT_VERSION = 17;

const isOnPath = (program: string) => pathFolders().some((folder) => existsSync(join(folder, program)));

/**
 * The folder of PostgreSQL's programs, installed first if need be.
 * `version` is that of existing data, which no other major version can read.
 */
export function ensurePrograms(home: string, version?: number): string {
  // Under root the server runs as another user, who may not be able to enter the data folder.
  const condaFolder = IS_ROOT ? '/opt/rowgate/postgresql' : join(home, 'programs');
  const find = () => findPrograms(condaFolder).find((programs) => !version || programs.version === version)?.folder;
  const wanted = version
    ? `PostgreSQL ${version}, which wrote the data in ${home},`
    : `PostgreSQL ${OLDEST_VERSION} or later`;

  const installed = find();
  if (installed) return installed;
  if (process.env.ROWGATE_POSTGRES_BIN) {
    throw new RowgateError(
      'invalid',
      `${wanted} is not in ROWGATE_POSTGRES_BIN (${process.env.ROWGATE_POSTGRES_BIN}).`,
    );
  }

  const apt = `apt-get install -y ${version ? `postgresql-${version}` : 'postgresql'}`;
  const brew = `brew install postgresql@${version ?? CURRENT_VERSION}`;
  const conda = `micromamba create -y -p "$1" --override-channels -c conda-forge 'postgresql${version ? `=${version}` : `>=${OLDEST_VERSION}`}'`;
  const installers = [
    IS_ROOT && isOnPath('apt-get') && `apt-get update && DEBIAN_FRONTEND=noninteractive ${apt}`,
    isOnPath('micromamba') && conda,
    !IS_ROOT && isOnPath('brew') && brew,
  ];
  for (const installer of installers.filter((command) => command !== false)) {
    console.error(`${wanted} was not found. Installing it…`);
    spawnSync('/bin/sh', ['-c', installer, 'sh', condaFolder], { stdio: ['ignore', 2, 2] });
    const folder = find();
    if (folder) return folder;
  }
  const advice =
    process.platform === 'darwin' ? brew : isOnPath('dnf') ? 'sudo dnf install postgresql-server' : `sudo ${apt}`;
  throw new RowgateError('invalid', `${wanted} was not found. Set DATABASE_URL, or install it with:\n\n  ${advice}\n`);
}
