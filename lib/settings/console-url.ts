import { readSection, writeSection } from './sections';

/** So that a worker on another machine can link to the console without being told where it is. */
export function rememberConsoleUrl(url: string): Promise<void> {
  return writeSection('console', { url });
}

/** Until a console has been started there is no address, and this is only the path. */
export async function consoleLink(path: string): Promise<string> {
  const saved = await readSection<{ url: string }>('console');
  return saved ? new URL(path, saved.url).href : path;
}
