import { DELIMITER_LABELS, FORMAT_LABELS } from './read-options';
import type { Reading } from './types';

/** How a file was read, in one line. */
export function describeReading(reading: Reading): string {
  const { format, packing, entry, encoding, delimiter, sheet, headerRow, rowPath } = reading;
  return [
    FORMAT_LABELS[format],
    packing && (entry ? `"${entry}" in a zip archive` : 'gzipped'),
    encoding,
    delimiter && `separator ${DELIMITER_LABELS[delimiter] ?? JSON.stringify(delimiter)}`,
    sheet && `sheet "${sheet}"`,
    headerRow !== undefined && (headerRow === 0 ? 'no header' : `header on line ${headerRow}`),
    rowPath && `rows at ${rowPath}`,
  ]
    .filter(Boolean)
    .join(', ');
}
