import { RowgateError } from '@/lib/errors';
import type { StagingColumn } from '@/lib/staging/types';
import { allBytes, firstBytes } from './bytes';
import { EXPORT_MARK } from './export-layout';
import { checkBytes, LIMITS } from './limits';
import { memoryFile } from './memory-file';
import { exportDelimiter, openDelimitedExport } from './open-export';
import { chooseEntry } from './packing/choose-entry';
import { gunzipped } from './packing/inflate';
import { FORMAT_LABELS, type Format, type ReadOptions } from './read-options';
import { binaryKind, SIGNATURE_BYTES, textFormat, unreadable } from './sniff';
import { openText } from './text/open-text';
import type { ByteStream, FileSource, OpenedFile, Reading, ReadRequest } from './types';

/** Works out how to read a file. Headers among `knownColumns`, from earlier loads, keep the names they had. */
export async function openFile(
  source: FileSource,
  options: ReadOptions = {},
  knownColumns: readonly StagingColumn[] = [],
): Promise<OpenedFile> {
  checkBytes(source.size, LIMITS.fileBytes, 'The file', 'Zip it, or split it.');
  return open(source, { ...options, knownColumns }, source);
}

// Each format is imported when it is met, so that a CSV does not wait for the libraries of the others.
async function open(bytes: ByteStream, request: ReadRequest, outermost?: FileSource): Promise<OpenedFile> {
  const unpack = async (inner: ByteStream, packing: Partial<Reading>, notes: string[] = []) => {
    if (!outermost) throw unreadable(bytes.name, 'an archive inside an archive');
    const file = await open(inner, request);
    Object.assign(file.reading, packing).notes.unshift(...notes);
    return file;
  };

  const head = await firstBytes(bytes, SIGNATURE_BYTES);
  const kind = binaryKind(bytes.name, head);
  if (kind === 'gzip') return unpack(gunzipped(bytes), { packing: 'gzip' });
  if (kind === 'xls') {
    checkFormat(bytes.name, 'xls', request);
    return (await import('./workbook/open-xls')).openXls(bytes, request);
  }
  if (kind === 'zip') {
    const { listZip } = await import('./packing/zip');
    const files = await listZip(outermost ?? memoryFile(bytes.name, await allBytes(bytes)));
    const names = new Set(files.map((file) => file.name));
    if (names.has('mimetype') && names.has('content.xml')) throw unreadable(bytes.name, 'an OpenDocument file');
    if (names.has('[Content_Types].xml') || names.has('xl/workbook.xml')) {
      checkFormat(bytes.name, 'xlsx', request);
      return (await import('./workbook/open-xlsx')).openXlsx(bytes.name, files, request);
    }
    const { file, entries, notes } = chooseEntry(files, request.entry);
    return unpack(file, { packing: 'zip', entry: file.name, entries }, notes);
  }
  // An export is in UTF-8 whatever the source's own files are in.
  return openAsText(
    bytes,
    head.toString().startsWith(`\ufeff${EXPORT_MARK}`) ? { ...request, encoding: 'utf-8' } : request,
  );
}

async function openAsText(bytes: ByteStream, request: ReadRequest): Promise<OpenedFile> {
  const text = await openText(bytes, request.encoding);
  const delimiter = exportDelimiter(text.start);
  if (delimiter) return openDelimitedExport(text, delimiter, request);
  const format = request.format ?? (request.script ? 'script' : textFormat(text));
  switch (format) {
    case 'delimited':
      return (await import('./delimited/open-delimited')).openDelimited(text, request);
    case 'xml':
      return (await import('./xml/open-xml')).openXml(text, request);
    case 'json':
    case 'jsonl':
      return (await import('./json/open-json')).openJson(text, format, request);
    case 'script':
      return (await import('./script/open-script')).openScript(text, request);
    default:
      throw wrongFormat(bytes.name, 'text', format);
  }
}

/** Either kind of workbook will do for the other: a source's files change with its version of Excel. */
function checkFormat(name: string, found: Format, { format }: ReadOptions): void {
  if (format && format !== 'xls' && format !== 'xlsx') throw wrongFormat(name, `an ${FORMAT_LABELS[found]}`, format);
}

function wrongFormat(name: string, found: string, format: Format): RowgateError {
  return new RowgateError(
    'invalid',
    `The format is set to "${FORMAT_LABELS[format]}", but ${name} is ${found}. Change the format, or leave it to be detected.`,
  );
}
