import { RowgateError } from '@/lib/errors';
import type { Catalog, TargetTable } from '../types';
import { bindCondition } from './bind-condition';
import { fieldNames, namedColumn, referredTable, resolveField } from './field-path';
import { makeCondition, OPERATOR_SPELLINGS, unknownOperator } from './make-condition';
import { type Condition, OPERATORS, type Query } from './types';

// Listed so that they are refused, not read as a shorter operator and a value.
const LOOKALIKES = ['INSTANCEOF', '<>'];
const SPELLINGS = [...OPERATOR_SPELLINGS, ...LOOKALIKES].sort((a, b) => b.length - a.length);
const AFTER_FIELD = /^[A-Z=!<> ]|^$/;

/** Reads ServiceNow's encoded query. Whatever it cannot read is refused by name, never passed over. */
export function parseQuery(text: string, table: TargetTable, catalog: Catalog): Query {
  const query: Query = { filters: [], orderBy: [] };
  for (const term of splitTerms(text)) {
    const [, keyword, rest] = isCondition(term, table) ? [term, '', term] : splitKeyword(term);
    if (keyword.startsWith('ORDERBY')) {
      resolveField(rest, table, catalog);
      query.orderBy.push({ field: rest, descending: keyword === 'ORDERBYDESC' });
      continue;
    }
    const condition = parseCondition(rest, table, catalog);
    const filter = query.filters.at(-1);
    if (!filter && keyword) throw new RowgateError('invalid', `The query has no condition before "^${term}".`);
    if (!filter || keyword === 'NQ') query.filters.push([[condition]]);
    else if (keyword === 'OR') filter[filter.length - 1].push(condition);
    else filter.push([condition]);
  }
  return query;
}

/** `^^` is a caret within a value, and `^EQ` only marks the end. */
function splitTerms(text: string): string[] {
  const terms = text.match(/(?:\^\^|[^^])+/g) ?? [];
  return terms.map((term) => term.replaceAll('^^', '^').trimStart()).filter((term) => term !== '' && term !== 'EQ');
}

function splitKeyword(term: string): string[] {
  return /^(ORDERBYDESC|ORDERBY|OR|NQ|)(.*)$/s.exec(term) as string[];
}

/** Tried before the keywords, because a column may be called ORG. */
function isCondition(term: string, table: TargetTable): boolean {
  return leadingField(term, table) !== undefined;
}

function leadingField(term: string, table: TargetTable): string | undefined {
  return fieldNames(table).find((name) => {
    const rest = term.slice(name.length);
    return term.startsWith(name) && (rest.startsWith('.') || leadingOperator(rest) !== undefined);
  });
}

function leadingOperator(text: string): string | undefined {
  return SPELLINGS.find((spelling) => text.trimStart().startsWith(spelling));
}

function parseCondition(term: string, table: TargetTable, catalog: Catalog): Condition {
  const field = readField(term, table, catalog);
  const rest = term.slice(field.length).trimStart();
  const spelling = leadingOperator(rest) as string;
  const value = rest.slice(spelling.length);
  const condition = makeCondition(field, spelling, value);
  if (OPERATORS[condition.operator] === 'none' && value.trim() !== '') throw unknownOperator(rest);
  bindCondition(condition, table, catalog);
  return condition;
}

function readField(term: string, table: TargetTable, catalog: Catalog): string {
  const name = leadingField(term, table) ?? refuse(term, table);
  if (term[name.length] !== '.') return name;
  return `${name}.${readField(term.slice(name.length + 1), referredTable(namedColumn(table, name), catalog), catalog)}`;
}

function refuse(term: string, table: TargetTable): never {
  const known = fieldNames(table).find((name) => term.startsWith(name) && AFTER_FIELD.test(term.slice(name.length)));
  const name = known ?? /^.?[^A-Z=!<>.]*/s.exec(term)?.[0].trim() ?? term;
  namedColumn(table, name);
  const rest = term.slice(name.length).trim();
  throw unknownOperator(/^[A-Z_ ]+/.exec(rest)?.[0] ?? rest);
}
