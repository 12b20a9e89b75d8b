import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path inside the installed package, whether this code runs from source, dist/ or the web server's bundle. */
export function packagePath(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(/* turbopackIgnore: true */ folder, 'bin', 'rowgate.mjs'))) {
    if (folder === dirname(folder)) throw new Error('The rowgate package folder was not found.');
    folder = dirname(folder);
  }
  return join(/* turbopackIgnore: true */ folder, ...parts);
}
