import type { ReadOptions } from '@/lib/formats/read-options';
import type { OptionSpecs, OptionValues } from './command';
import { wholeNumber } from './parse-arguments';

export const READING_OPTIONS = {
  encoding: { value: 'NAME', help: 'Text encoding, such as utf-8 or windows-1252 (default: detected)' },
  delimiter: { value: 'CHAR', help: 'CSV separator; "tab" or \\t for a tab (default: detected)' },
  'header-row': { value: 'N', help: 'The row that holds the headers, from 1; 0 for none (default: detected)' },
  sheet: { value: 'N|NAME', help: 'Excel sheet, from 1 or by name' },
  'row-path': { value: 'PATH', help: 'Where the rows are in an XML or JSON file (default: detected)' },
} as const satisfies OptionSpecs;

/** Holds only the options that were given, so that it can be spread over saved ones. */
export function toReadOptions(options: OptionValues<typeof READING_OPTIONS>): ReadOptions {
  const { encoding, delimiter, sheet, 'header-row': headerRow, 'row-path': rowPath } = options;
  return {
    ...(encoding && { encoding }),
    ...(delimiter && { delimiter: ['tab', '\\t'].includes(delimiter) ? '\t' : delimiter }),
    ...(headerRow && { headerRow: wholeNumber('--header-row', headerRow, 0) }),
    ...(sheet && { sheet: /^\d+$/.test(sheet) ? wholeNumber('--sheet', sheet, 1) : sheet }),
    ...(rowPath && { rowPath }),
  };
}
