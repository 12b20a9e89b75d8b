import { type Content, zip } from './zip';

interface Extras {
  /** The `si` elements. */
  strings?: Iterable<string>;
  /** The number formats of styles 1 and up: a pattern, or a built-in's id. */
  formats?: (string | number)[];
  is1904?: boolean;
  hidden?: string[];
}

function* wrapped(start: string, content: Iterable<string>, end: string): Iterable<string> {
  yield start;
  yield* typeof content === 'string' ? [content] : content;
  yield end;
}

/** An .xlsx file from each sheet's `row` elements. Every sheet declares a wrong size. */
export function workbook(sheets: Record<string, Iterable<string>>, extras: Extras = {}): Promise<Buffer> {
  const { strings = [], formats = [], is1904 = false, hidden = [] } = extras;
  const names = Object.keys(sheets);
  const link = (id: string, kind: string) => `<Relationship Id="${id}" Type="r/${kind}" Target="${id}.xml"/>`;
  const listed = names.map(
    (name, at) => `<sheet name="${name}" r:id="s${at}"${hidden.includes(name) ? ' state="hidden"' : ''}/>`,
  );
  const links = [
    link('text', 'sharedStrings'),
    link('styles', 'styles'),
    ...names.map((_, at) => link(`s${at}`, 'worksheet')),
  ];
  const patterns = formats.map((code, at) => `<numFmt numFmtId="${200 + at}" formatCode='${code}'/>`);
  const styles = formats.map((code, at) => `<xf numFmtId="${typeof code === 'number' ? code : 200 + at}"/>`);
  const files: Record<string, Content> = {
    'xl/workbook.xml': `<workbook><workbookPr date1904="${is1904}"/><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts>${patterns.join('')}</numFmts><cellXfs><xf numFmtId="0"/>${styles.join('')}</cellXfs></styleSheet>`,
    'xl/text.xml': wrapped('<sst>', strings, '</sst>'),
  };
  for (const [at, name] of names.entries()) {
    files[`xl/s${at}.xml`] = wrapped(
      '<worksheet><dimension ref="A1"/><sheetData>',
      sheets[name],
      '</sheetData></worksheet>',
    );
  }
  return zip(files);
}

export function textRow(...texts: string[]): string {
  return `<row>${texts.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join('')}</row>`;
}
