import { damaged } from '../packing/inflate';
import { unreadable } from '../sniff';
import type { ByteStream, OpenedFile, ReadRequest } from '../types';
import { builtInPattern, type DateSystem, type NumberReader, numberReader } from './number-formats';
import { openSheet, type Sheet } from './open-sheet';
import { type Attributes, isOn, Parts } from './parts';
import { sheetRows } from './sheet-rows';
import { readSharedStrings } from './strings';

export async function openXlsx(name: string, files: ByteStream[], request: ReadRequest): Promise<OpenedFile> {
  const parts = new Parts(name, files);
  const main = (await parts.relationships('')).find(({ kind }) => kind === 'officeDocument')?.path ?? 'xl/workbook.xml';
  if (main.endsWith('.bin')) throw unreadable(name, 'a binary workbook (.xlsb)');
  if (/^(word|ppt)\//.test(main)) throw unreadable(name, 'a document or a presentation');

  let system: DateSystem = 1900;
  const listed: Attributes[] = [];
  await parts.read(main, {
    open(element, attributes) {
      if (element === 'workbookPr' && isOn(attributes.date1904)) system = 1904;
      if (element === 'sheet') listed.push(attributes);
    },
  });
  const related = await parts.relationships(main);
  const pathOf = (wanted: string) => related.find(({ kind, path }) => kind === wanted && parts.has(path))?.path;
  const [stringsPath, stylesPath] = [pathOf('sharedStrings'), pathOf('styles')];
  const book = {
    parts,
    strings: stringsPath ? await readSharedStrings(parts, stringsPath) : [],
    numberReaders: stylesPath ? await readStyles(parts, stylesPath, system) : [],
  };

  const sheets = listed.map((attributes): Sheet => {
    const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
    const part = related.find((relationship) => relationship.id === id);
    const isHidden = (attributes.state ?? 'visible') !== 'visible';
    if (!part && !isHidden) throw damaged(name, `it lacks the sheet "${attributes.name}"`);
    return {
      name: attributes.name ?? '',
      isHidden,
      read: (note) => (part?.kind === 'worksheet' ? sheetRows(book, part.path, note) : []),
    };
  });
  return openSheet('xlsx', sheets, request);
}

async function readStyles(parts: Parts, path: string, system: DateSystem): Promise<NumberReader[]> {
  const patterns = new Map<number, string>();
  const formatIds: number[] = [];
  let section = '';
  await parts.read(path, {
    open(name, { numFmtId, formatCode }) {
      if (name === 'numFmts' || name === 'cellXfs') section = name;
      if (section === 'numFmts' && formatCode) patterns.set(Number(numFmtId), formatCode);
      if (section === 'cellXfs' && name === 'xf') formatIds.push(Number(numFmtId));
    },
    close(name) {
      if (name === section) section = '';
    },
  });
  return formatIds.map((id) => numberReader(patterns.get(id) ?? builtInPattern(id), system));
}
