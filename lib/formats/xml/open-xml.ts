import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { RowgateError } from '@/lib/errors';
import { checkNesting, checkRowLength } from '../limits';
import type { TextFile } from '../text/open-text';
import { openTree, type RowSink, type TreeParser } from '../tree/open-tree';
import type { PathSurvey } from '../tree/path-survey';
import type { OpenedFile, ReadRequest } from '../types';
import { rowFields, type XmlElement } from './element-fields';
import { localName } from './local-name';
import { pathMatcher, proposeXmlPath } from './row-path';

const NOT_DATA = /^(xmlns(:|$)|xsi:|xml:space$)/;
/** Database dumps write `<field name="id">` for `<id>`. */
const NAMED_BY_ATTRIBUTE = /^(field|column|col)$/i;

/** An element that is not part of a row. */
interface Outer {
  path: string;
  isRepeat: boolean;
  own: number;
  all: number;
  childNames: Set<string>;
}

export function openXml(text: TextFile, request: ReadRequest): Promise<OpenedFile> {
  const createParser = (survey: PathSurvey, sink?: RowSink) => new XmlWalker(survey, sink);
  return openTree(text, { format: 'xml', createParser, proposePath: proposeXmlPath }, request);
}

function toElement(tag: SaxesTagPlain, canBeField: boolean): XmlElement {
  const element: XmlElement = { name: localName(tag.name), attributes: [], content: [] };
  const isField = canBeField && tag.attributes.name && NAMED_BY_ATTRIBUTE.test(element.name);
  for (const name in tag.attributes) {
    if (isField && name === 'name') element.name = tag.attributes.name;
    else if (!NOT_DATA.test(name)) element.attributes.push([localName(name), tag.attributes[name]]);
  }
  return element;
}

/** The parser knows only XML's five entities, and fetches nothing: any other entity is an error. */
class XmlWalker implements TreeParser {
  private readonly parser = new SaxesParser();
  private readonly outer: Outer[] = [];
  /** The row that is being read, and its open descendants. */
  private readonly inner: XmlElement[] = [];
  private readonly isRow: (path: string) => boolean;
  private tagLine = 1;
  private rowLine = 1;
  /** Characters that are held: since the row began or, outside a row, since the last tag. */
  private held = 0;

  constructor(
    private readonly survey: PathSurvey,
    private readonly sink?: RowSink,
  ) {
    this.isRow = sink ? pathMatcher(sink.path) : () => false;
    // The parser has read one character past the name, which may have been a line end.
    this.parser.on('opentagstart', () => {
      this.tagLine = this.parser.line - Number(this.parser.column === 0);
    });
    this.parser.on('opentag', (tag) => this.open(tag));
    this.parser.on('closetag', () => this.close());
    for (const event of ['text', 'cdata'] as const)
      this.parser.on(event, (text) => this.inner.at(-1)?.content.push(text));
    this.parser.on('error', ({ message }) => {
      const cause = message.replace(/^\d+:\d+: |\.$/g, '');
      const advice = cause.includes('undefined entity')
        ? 'Entities are never expanded: write the character itself, or its number, such as &#160;.'
        : 'Correct it, or check that the file is complete.';
      throw new RowgateError('invalid', `Line ${this.parser.line} is not valid XML (${cause}). ${advice}`);
    });
  }

  write(piece: string): void {
    this.held += piece.length;
    checkRowLength(this.held, this.rowLine, 'If it holds many records, set the row path to them.');
    this.parser.write(piece);
  }

  end(): void {
    this.parser.close();
  }

  private open(tag: SaxesTagPlain): void {
    checkNesting(this.outer.length + this.inner.length + 1, this.tagLine);
    if (this.inner.length > 0) {
      const element = toElement(tag, this.inner.length === 1);
      this.inner[this.inner.length - 1].content.push(element);
      this.inner.push(element);
      return;
    }
    this.held = 0;
    this.rowLine = this.tagLine;
    const parent = this.outer.at(-1);
    if (this.isRow(`${parent?.path ?? ''}/${localName(tag.name)}`)) {
      this.inner.push(toElement(tag, false));
      return;
    }
    const { name, attributes } = toElement(tag, true);
    const isRepeat = parent?.childNames.has(name) ?? false;
    if (parent && parent.childNames.size < 1000) parent.childNames.add(name);
    const own = attributes.length;
    this.outer.push({ path: `${parent?.path ?? ''}/${name}`, isRepeat, own, all: own, childNames: new Set() });
  }

  private close(): void {
    const element = this.inner.pop();
    if (element) {
      if (this.inner.length === 0) this.sink?.add(rowFields(element, this.sink.expand), this.rowLine);
      return;
    }
    const { path, isRepeat, own, all, childNames } = this.outer.pop() as Outer;
    const parent = this.outer.at(-1);
    const isValue = childNames.size === 0;
    if (parent) {
      parent.all += all + Number(isValue);
      parent.own += Number(isValue && own === 0);
    }
    // Bare values make rows only where the whole file is a list of them.
    const isBareList = this.outer.length === 1 && parent?.childNames.size === 1;
    if (!isValue || (own > 0 && parent)) this.survey.record(path, isRepeat, own, all);
    else if (isBareList && isRepeat) this.survey.record(path, true, 1, 1);
  }
}
