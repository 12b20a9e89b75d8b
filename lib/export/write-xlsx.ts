import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { RowgateError } from '@/lib/errors';
import { EXPORT_SHEET } from '@/lib/formats/export-layout';
import { type Cell, cellText } from '@/lib/staging/types';
import type { Grid } from './types';

const EXCEL = { rows: 1_048_576, columns: 16_384, characters: 32_767, digits: 15 };

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const TYPE = 'application/vnd.openxmlformats';
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

function relationships(...links: [kind: string, target: string][]): string {
  const list = links.map(
    ([kind, target], at) =>
      `<Relationship Id="r${at}" Type="${SCHEMAS}/officeDocument/2006/relationships/${kind}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${list.join('')}</Relationships>`;
}

function contentType(part: string, type: string): string {
  return `<Override PartName="/xl/${part}.xml" ContentType="${TYPE}-officedocument.spreadsheetml.${type}+xml"/>`;
}

// Style 1 is Excel's text format, in which a cell stays text even when someone edits it. Style 2 is the same in bold.
const PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="${TYPE}-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>
    ${contentType('workbook', 'sheet.main')}${contentType('worksheets/sheet1', 'worksheet')}${contentType('styles', 'styles')}</Types>`,
  '_rels/.rels': relationships(['officeDocument', 'xl/workbook.xml']),
  'xl/_rels/workbook.xml.rels': relationships(['worksheet', 'worksheets/sheet1.xml'], ['styles', 'styles.xml']),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${SCHEMAS}/officeDocument/2006/relationships">
    <sheets><sheet name="${EXPORT_SHEET}" sheetId="1" r:id="r0"/></sheets></workbook>`,
  'xl/styles.xml': `<styleSheet ${MAIN}>
    <fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
    <fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
    <borders><border/></borders><cellStyleXfs><xf numFmtId="0" fontId="0"/></cellStyleXfs>
    <cellXfs><xf numFmtId="0" fontId="0"/><xf numFmtId="49" fontId="0" applyNumberFormat="1"/>
    <xf numFmtId="49" fontId="1" applyNumberFormat="1" applyFont="1"/></cellXfs></styleSheet>`,
};

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
// biome-ignore lint/suspicious/noControlCharactersInRegex: XML cannot hold them, so Excel spells them as _x0000_.
const SPECIAL = /[&<>\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9a-f]{4})/gi;

function escaped(character: string): string {
  return ENTITIES[character] ?? `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
}

function cellXml(cell: Cell, style: number): string {
  const text = cellText(cell);
  if (!text) return `<c s="${style}"/>`;
  const isNumber = typeof cell === 'object' && cell.type === 'number';
  if (isNumber && text.length <= EXCEL.digits && String(Number(text)) === text) return `<c><v>${text}</v></c>`;
  return `<c s="${style}" t="inlineStr"><is><t xml:space="preserve">${text.replace(SPECIAL, escaped)}</t></is></c>`;
}

async function* sheetXml(grid: Grid): AsyncGenerator<string> {
  yield `${DECLARATION}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">
    <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
    <sheetFormatPr defaultColWidth="20" defaultRowHeight="15"/><sheetData>`;
  let count = 0;
  for await (const rows of grid) {
    const lines = rows.map((cells) => {
      const style = count++ ? 1 : 2;
      return `<row r="${count}">${Array.from(cells, (cell) => cellXml(cell, style)).join('')}</row>`;
    });
    if (lines.length) yield lines.join('');
  }
  yield '</sheetData></worksheet>';
}

/** Refuses what Excel would cut short. Call it first, since a download cannot be refused once it has begun. */
export async function checkFitsExcel(grid: Grid): Promise<void> {
  const refusal = (limit: number, what: string) =>
    new RowgateError(
      'limit',
      `Excel holds at most ${limit.toLocaleString('en-US')} ${what}. Export as CSV, or narrow the view.`,
    );
  let header: Cell[] | undefined;
  let count = 0;
  for await (const rows of grid) {
    header ??= rows[0];
    count += rows.length;
    if (count > EXCEL.rows) throw refusal(EXCEL.rows - 1, 'rows under a header, and this view has more');
    for (const cells of rows) {
      const row = `row ${cellText(cells[0])}`;
      if (cells.length > EXCEL.columns) throw refusal(EXCEL.columns, `columns, and ${row} has more`);
      const at = cells.findIndex((cell) => cellText(cell).length > EXCEL.characters);
      if (at >= 0)
        throw refusal(
          EXCEL.characters,
          `characters in a cell, and ${cellText(header[at]) || 'a value'} in ${row} has more`,
        );
    }
  }
}

/** Text is written as text, which Excel never calculates, so it needs no apostrophe. */
export async function* writeXlsx(grid: Grid): AsyncGenerator<Buffer> {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const sheet = Readable.from(sheetXml(grid), { objectMode: false }).on('error', (error) => output.destroy(error));
  for (const [path, xml] of Object.entries(PARTS)) zip.addBuffer(Buffer.from(DECLARATION + xml), path);
  zip.addReadStream(sheet, 'xl/worksheets/sheet1.xml');
  zip.end();
  try {
    yield* output;
  } finally {
    sheet.destroy();
  }
}
