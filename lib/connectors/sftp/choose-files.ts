import type { RemoteFile } from '../types';

/** The names under which transfer programs write a file before they rename it. */
const UNFINISHED = /^\.|\.(part|partial|filepart|tmp|crdownload)$/i;

/** `*` is any text and `?` one character. Case does not matter. */
export function matchesPattern(name: string, pattern: string): boolean {
  const source = pattern
    .replace(/[.+^${}()|[\]\\]/g, '\\$&')
    .replaceAll('?', '.')
    .replace(/\*+/g, '.*');
  return new RegExp(`^${source}$`, 'isu').test(name) && (!UNFINISHED.test(name) || UNFINISHED.test(pattern));
}

export function identityOf({ name, size, modifiedAt }: RemoteFile): string {
  return `${size} ${modifiedAt} ${name}`;
}

/** The files to load, oldest first. */
export function waitingFiles(files: RemoteFile[], passOver: RemoteFile[]): RemoteFile[] {
  const known = new Set(passOver.map(identityOf));
  return files
    .filter((file) => !known.has(identityOf(file)))
    .sort((a, b) => a.modifiedAt - b.modifiedAt || a.name.localeCompare(b.name, 'en', { numeric: true }));
}
