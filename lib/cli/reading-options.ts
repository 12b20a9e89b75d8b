import { readFileSync } from 'node:fs';
import { RowgateError } from '@/lib/errors';
import { FORMATS, type ReadOptions, readOptionsSchema } from '@/lib/formats/read-options';
import type { OptionSpecs, OptionValues } from './command';
import { wholeNumber } from './parse-arguments';

export const READING_OPTIONS = {
  encoding: { value: 'NAME', help: 'Text encoding, such as utf-8 or windows-1252 (default: detected)' },
  delimiter: { value: 'CHAR', help: 'CSV separator; "tab" or \\t for a tab (default: detected)' },
  'header-row': { value: 'N', help: 'The row that holds the headers, from 1; 0 for none (default: detected)' },
  sheet: { value: 'N|NAME', help: 'Excel sheet, from 1 or by name' },
  'row-path': { value: 'PATH', help: 'Where the rows are in an XML or JSON file (default: detected)' },
  'footer-rows': { value: 'N', help: 'How many rows at the end are not data' },
  expand: { help: 'Give nested JSON objects and XML elements columns of their own' },
  entry: { value: 'NAME', help: 'Which file of a zip archive to read' },
  format: { value: 'NAME', help: `One of ${FORMATS.join(', ')} (default: detected)` },
  'parse-script': { value: 'FILE.js', help: 'A script that turns each line into rows' },
} as const satisfies OptionSpecs;

/** Holds only the options that were given, so that it can be spread over saved ones. */
export function toReadOptions(options: OptionValues<typeof READING_OPTIONS>): ReadOptions {
  const { encoding, delimiter, sheet, 'header-row': headerRow, 'row-path': rowPath } = options;
  const { expand, entry, format, 'footer-rows': footerRows, 'parse-script': script } = options;
  const { data, error } = readOptionsSchema.safeParse({
    ...(encoding && { encoding }),
    ...(delimiter && { delimiter: ['tab', '\\t'].includes(delimiter) ? '\t' : delimiter }),
    ...(headerRow && { headerRow: wholeNumber('--header-row', headerRow, 0) }),
    ...(sheet && { sheet: /^\d+$/.test(sheet) ? wholeNumber('--sheet', sheet, 1) : sheet }),
    ...(rowPath && { rowPath }),
    ...(footerRows && { footerRows: wholeNumber('--footer-rows', footerRows, 0, 1000) }),
    ...(expand && { expand }),
    ...(entry && { entry }),
    ...(format && { format }),
    ...(script && { script: readFileSync(script, 'utf8') }),
  });
  if (error)
    throw new RowgateError('usage', `The ${error.issues[0].path.join('')} is wrong. ${error.issues[0].message}`);
  return data;
}
