// One fixed locale, so that the server and the browser render the same text.
const NUMBER = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1 });
const RELATIVE = new Intl.RelativeTimeFormat('en-US');
const BYTE_UNITS = ['B', 'KB', 'MB', 'GB', 'TB'];
const SECONDS_IN = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60 };

export function formatNumber(value: number): string {
  return NUMBER.format(value);
}

/** `1 row`, `1,200 rows`. */
export function formatCount(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), BYTE_UNITS.length - 1);
  return `${formatNumber(bytes / 1024 ** power)} ${BYTE_UNITS[power]}`;
}

export function formatDuration(milliseconds: number): string {
  if (milliseconds < 1000) return `${Math.round(milliseconds)} ms`;
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 60) return `${formatNumber(milliseconds / 1000)} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function formatUtc(date: Date): string {
  return `${date.toISOString().slice(0, 19).replace('T', ' ')} UTC`;
}

export function formatRelative(date: Date, now: number): string {
  const seconds = (date.getTime() - now) / 1000;
  const [unit, size] = Object.entries(SECONDS_IN).find(([, length]) => Math.abs(seconds) >= length) ?? [];
  return size ? RELATIVE.format(Math.trunc(seconds / size), unit as keyof typeof SECONDS_IN) : 'just now';
}
