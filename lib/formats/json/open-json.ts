import type { Token } from 'stream-json/core/parser.js';
import { RowgateError } from '@/lib/errors';
import { checkNesting } from '../limits';
import type { TextFile } from '../text/open-text';
import { openTree, type RowSink } from '../tree/open-tree';
import type { PathSurvey } from '../tree/path-survey';
import type { OpenedFile, ReadRequest } from '../types';
import { jsonTokenizer } from './json-tokens';
import { RowBuilder } from './row-builder';

const ROOT = '/';
const ROOT_ITEMS = '//';

interface Container {
  path: string;
  /** For an array, the path of its items: ServiceNow's, which names the array twice. */
  itemPath?: string;
  isItem: boolean;
  own: number;
  all: number;
}

export function openJson(text: TextFile, format: 'json' | 'jsonl', request: ReadRequest): Promise<OpenedFile> {
  const isLines = format === 'jsonl';
  return openTree(
    text,
    {
      format,
      createParser(survey, sink) {
        const walker = new JsonWalker(isLines, survey, sink);
        return jsonTokenizer(isLines, (token, line) => walker.add(token, line));
      },
      proposePath: (survey) => (isLines ? ROOT : proposePath(survey)),
    },
    request,
  );
}

/** The fullest list. A document with none is one record, which may be wrapped. */
function proposePath(survey: PathSurvey): string | undefined {
  return survey.outerLists()[0] ?? (survey.ownValues(ROOT) > 0 ? ROOT : survey.choices()[0]);
}

function childPath(parent: string, key: string): string {
  return parent === ROOT || parent === ROOT_ITEMS ? parent + key : `${parent}/${key}`;
}

/** Follows the path through a document's tokens, and hands those of each row to a builder. */
class JsonWalker {
  private readonly open: Container[] = [];
  private readonly wanted: string | undefined;
  private key = '';
  private depth = 0;
  private row: RowBuilder | undefined;

  constructor(
    private readonly isLines: boolean,
    private readonly survey: PathSurvey,
    private readonly sink?: RowSink,
  ) {
    const path = sink?.path.trim();
    this.wanted = path === ROOT_ITEMS && !isLines ? path : path?.replace(/\/+$/, '').replace(/^(?!\/)/, '/');
  }

  add(token: Token, line: number): void {
    const { name } = token;
    const opens = name === 'startObject' || name === 'startArray';
    const closes = name === 'endObject' || name === 'endArray';
    if (opens) checkNesting(++this.depth, line);
    else if (closes) this.depth--;

    if (this.row) {
      if (!this.row.add(token)) return;
      this.sink?.add(this.row.fields, this.row.line);
      this.row = undefined;
    } else if (name === 'keyValue') this.key = token.value;
    else if (closes) this.close();
    else this.startValue(token, opens, line);
  }

  private startValue({ name }: Token, opens: boolean, line: number): void {
    const parent = this.open.at(-1);
    const path = parent ? (parent.itemPath ?? childPath(parent.path, this.key)) : ROOT;
    const isItem = parent ? parent.itemPath !== undefined : this.isLines;
    const isWanted = path === this.wanted || (isItem && parent?.path === this.wanted && parent !== undefined);
    if (this.sink && isWanted && name === 'startObject') {
      this.row = new RowBuilder(line, this.sink.expand);
    } else if (isWanted && isItem && name !== 'nullValue') {
      throw new RowgateError(
        'invalid',
        `Line ${line} has a row that is not an object. Each row must be like {"id": 1}. If the rows are elsewhere, set the row path.`,
      );
    } else if (opens) {
      const itemPath = name === 'startArray' ? this.itemPath(path, parent) : undefined;
      this.open.push({ path, itemPath, isItem, own: 0, all: 0 });
      // A list counts from its first item, which may be longer than the part that is surveyed.
      if (isItem && !itemPath) this.survey.record(path, true, 0, 0);
    } else if (parent) {
      parent.own++;
      parent.all++;
    }
  }

  private itemPath(path: string, parent: Container | undefined): string {
    return parent ? (parent.itemPath ?? childPath(path, this.key)) : ROOT_ITEMS;
  }

  private close(): void {
    const { path, itemPath, isItem, own, all } = this.open.pop() as Container;
    const parent = this.open.at(-1);
    if (parent) parent.all += all;
    if (!itemPath) this.survey.record(path, isItem, own, all);
    // An empty list is a feed with no rows, and its envelope is not one.
    else if (all === 0 || !parent) this.survey.record(itemPath, true, 0, 0);
  }
}
