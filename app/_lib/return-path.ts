/** Set by the proxy to the page that was asked for. */
export const PATH_HEADER = 'x-rowgate-path';

/** Where to go after signing in: `next` if it is a path of this console, else the overview. */
export function returnPath(next: unknown): string {
  return typeof next === 'string' && /^\/[a-z][!-~]*$/.test(next) ? next : '/';
}
