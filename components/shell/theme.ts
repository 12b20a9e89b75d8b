export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

/** A cookie, so that the server's first page is already in the right colours. */
export const THEME_COOKIE = 'rowgate-theme';

export function readTheme(cookies: { get(name: string): { value: string } | undefined }): Theme {
  return THEMES.find((theme) => theme === cookies.get(THEME_COOKIE)?.value) ?? 'system';
}
