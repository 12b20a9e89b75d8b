// biome-ignore-all lint/suspicious/noControlCharactersInRegex: signatures are bytes
import { RowgateError } from '@/lib/errors';
import type { Format } from './read-options';
import type { TextFile } from './text/open-text';

export const SIGNATURE_BYTES = 512;

const SIGNATURES = { zip: /^PK(\x03\x04|\x05\x06)/, gzip: /^\x1f\x8b/, xls: /^\xd0\xcf\x11\xe0/ };

const UNREADABLE: Record<string, RegExp> = {
  'a PDF': /^%PDF-/,
  'an image': /^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/,
  'a 7-Zip, RAR, bzip2, xz or Zstandard archive': /^(7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd)/,
  'a tar archive': /^.{257}ustar[\0 ]/s,
  'a Parquet file': /^PAR1\x15/,
  'an SQLite database': /^SQLite format 3\0/,
};

export function unreadable(name: string, kind: string): RowgateError {
  return new RowgateError(
    'invalid',
    `${name} is ${kind}, which Rowgate cannot read. Save the data as CSV, .xlsx, XML or JSON, zipped or gzipped if you like.`,
  );
}

/** What a file's first bytes say it is, whatever its name. */
export function binaryKind(name: string, head: Buffer): keyof typeof SIGNATURES | undefined {
  const start = head.toString('latin1');
  for (const [kind, signature] of Object.entries(UNREADABLE)) if (signature.test(start)) throw unreadable(name, kind);
  return (['zip', 'gzip', 'xls'] as const).find((kind) => SIGNATURES[kind].test(start));
}

/** The content decides, and the name only where the content could be either. */
export function textFormat({ name, start: text }: TextFile): Format {
  const start = text.trimStart();
  if (
    /^(<\?xml[^>]*>\s*)?<(!doctype html|html\b)/i.test(start) ||
    (/\.xls$/i.test(name) && /^<(table|meta)\b/i.test(start))
  ) {
    throw unreadable(name, 'a web page');
  }
  if (start[0] === '<' && /<Workbook\b[^>]*urn:schemas-microsoft-com:office:spreadsheet/.test(start.slice(0, 2000))) {
    throw unreadable(name, 'an XML Spreadsheet 2003');
  }
  if (/\.xml$/i.test(name) ? start[0] === '<' : /^<(\?xml|!|[\p{L}_][^<>]*>\s*<)/u.test(start)) return 'xml';
  if (/\.(jsonl|ndjson)$/i.test(name) && start[0] !== '[') return 'jsonl';
  if (start[0] === '{' && /^\{[^\r\n]*\}[ \t]*[\r\n]\s*\{/.test(start)) return 'jsonl';
  if (/\.json$/i.test(name) || /^(\[\s*[{[]|\[\s*\]\s*$|\{\s*["}])/.test(start)) return 'json';
  return /\.xml$/i.test(name) ? 'xml' : 'delimited';
}
