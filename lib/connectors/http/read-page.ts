import { RowgateError } from '@/lib/errors';
import { jsonTokenizer } from '@/lib/formats/json/json-tokens';
import { RowBuilder } from '@/lib/formats/json/row-builder';
import { checkNesting } from '@/lib/formats/limits';
import { nameList } from '@/lib/formats/name-list';
import type { Field } from '@/lib/formats/tree/named-rows';

export interface Page {
  /** By their dotted paths. A page that is itself a list has the path ''. */
  lists: Map<string, { rows: Field[][]; hasOtherItems: boolean }>;
  /** The values outside any list, as text, so that a long number keeps its digits. */
  values: Map<string, string>;
}

export function readPage(text: string, expand: boolean): Page {
  const page: Page = { lists: new Map(), values: new Map() };
  const keys: string[] = [];
  let list: ReturnType<Page['lists']['get']>;
  let row: RowBuilder | undefined;
  let depth = 0;
  let listDepth = 0;
  const tokenizer = jsonTokenizer(false, (token, line) => {
    const { name } = token;
    if (name.startsWith('start')) checkNesting(++depth, line);
    else if (name.startsWith('end')) depth--;

    if (list && row) {
      if (!row.add(token)) return;
      list.rows.push(row.fields);
      row = undefined;
    } else if (list) {
      if (depth < listDepth) list = undefined;
      else if (name === 'startObject') row = new RowBuilder(line, expand);
      else list.hasOtherItems = true;
    } else if (name === 'startArray') {
      list = { rows: [], hasOtherItems: false };
      listDepth = depth;
      page.lists.set(keys.join('.'), list);
    } else if (name === 'startObject') keys.push('');
    else if (name === 'endObject') keys.pop();
    else if (name === 'keyValue') keys[keys.length - 1] = token.value;
    else if ('value' in token) page.values.set(keys.join('.'), String(token.value ?? ''));
  });
  tokenizer.write(text);
  tokenizer.end();
  return page;
}

/** The path of a first page's only list of rows. It is never guessed among several. */
export function findRowsField({ lists }: Page): string {
  const paths = [...lists.keys()];
  const filled = paths.filter((path) => lists.get(path)?.rows.length);
  if (paths.length && filled.length <= 1) return filled[0] ?? paths[0];
  const found = filled.length
    ? `It has lists at ${nameList(filled)}. Say which has the rows.`
    : 'It has no list of rows.';
  throw new RowgateError('invalid', found);
}

/** A page with no such list may be an error in disguise, so it is not taken for the end. */
export function rowsOf({ lists }: Page, path: string): Field[][] {
  const list = lists.get(path);
  if (!list) throw new RowgateError('invalid', `It has no list at "${path}".`);
  if (list.hasOtherItems) throw new RowgateError('invalid', `Its list at "${path}" has an item that is no object.`);
  return list.rows;
}
