const EXTENSIONS = /\.[a-z][a-z0-9]{1,5}(\.gz|\.zip)?$/i;
// A date, a time or a serial number, or the "(2)" that a browser adds to a second download.
const CHANGING_PART = /[\s._-]*(\(\d+\)|(\d{1,2}[._-]){0,2}\d{4,}([\s._T-]\d+)*Z?)/g;

/** What stays the same in the names of one feed's files: `hr_export_2026-01-05.csv` gives `hr_export`. */
export function fileStem(fileName: string): string {
  const base = fileName.replace(EXTENSIONS, '').trim() || fileName;
  return (base.replace(CHANGING_PART, '').replace(/^[\s._-]+/, '') || base).slice(0, 100);
}
