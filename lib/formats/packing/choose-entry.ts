import { RowgateError } from '@/lib/errors';
import { nameList } from '../name-list';
import type { ByteStream } from '../types';

const SYSTEM_FILE = /(^|\/)(__MACOSX\/|\.|~\$|Thumbs\.db$|desktop\.ini$)/i;
const DATA_FILE = /\.(csv|tsv|tab|psv|txt|dat|xls[xm]?|xml|jsonl?|ndjson)$/i;
const ABOUT_THE_DATA = /(^|\/)(read.?me|licen[cs]e|manifest)[^/]*$/i;

export function chooseEntry(
  files: ByteStream[],
  wanted: string | undefined,
): { file: ByteStream; entries: string[]; notes: string[] } {
  const offered = files.filter((file) => !SYSTEM_FILE.test(file.name));
  const entries = offered.map((file) => file.name);
  if (offered.length === 0) throw new RowgateError('invalid', 'The archive is empty. Zip the file again.');
  if (wanted !== undefined) {
    const file = offered.find(({ name }) => name === wanted);
    if (file) return { file, entries, notes: [] };
    throw new RowgateError(
      'invalid',
      `The archive has no file "${wanted}". Set the entry to one of ${nameList(entries)}.`,
    );
  }
  const likely = offered.filter(({ name }) => DATA_FILE.test(name) && !ABOUT_THE_DATA.test(name));
  const [file, ...others] = likely.length > 0 ? likely : offered;
  const unread = nameList(others.map(({ name }) => name));
  return {
    file,
    entries,
    notes: unread
      ? [`Only "${file.name}" was read. To read another file of the archive (${unread}), set the entry.`]
      : [],
  };
}
