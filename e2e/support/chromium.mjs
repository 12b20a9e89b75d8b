import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from '../../bin/install.mjs';

function onPath(program) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}

/** The machine's Chromium. Without one, Playwright uses its own download. */
export function findChromium() {
  return process.env.CHROMIUM_PATH ?? ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);
}

export function ensureChromium() {
  if (findChromium()) return;
  // Ubuntu's package is only a pointer to a snap.
  const hasDebianPackage = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  if (hasDebianPackage && process.getuid() === 0) {
    run(
      'sh',
      '-c',
      'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium',
    );
  } else {
    run('npx', 'playwright', 'install', 'chromium');
  }
}
