import { escapeText } from '@/lib/copy-text';
import { decodeCellAt, decodeRow } from './block-codec';
import { cellText, type StagingColumn } from './types';

export const COLUMN_TESTS = ['contains', 'is', 'empty', 'filled'] as const;

export interface ColumnFilter {
  column: string;
  /** `contains` disregards case; `is` compares exactly. White space alone counts as empty. */
  test: (typeof COLUMN_TESTS)[number];
  value: string;
}

export interface RowFilter {
  /** Looked for in every cell, without regard to case. */
  search: string;
  columns: ColumnFilter[];
}

/** Compiles a filter into a function from an encoded block to the places in it of the rows that pass. */
export function blockMatcher(filter: RowFilter, columns: StagingColumn[]): (block: string) => number[] {
  const needles = [filter.search, ...filter.columns.filter(takesValue).map(({ value }) => value)].filter(Boolean);
  const mustOccur = needles.map((needle) => patternFor(needle, escapeText));
  const tests = filter.columns.map((each) => columnTest(each, columns));
  if (filter.search) tests.unshift(searchTest(filter.search));

  return (block) => {
    const places: number[] = [];
    if (!mustOccur.every((pattern) => pattern.test(block))) return places;
    block.split('\n').forEach((line, place) => {
      if (tests.every((passes) => passes(line))) places.push(place);
    });
    return places;
  };
}

export function takesValue({ test }: ColumnFilter): boolean {
  return test === 'contains' || test === 'is';
}

function searchTest(search: string): (line: string) => boolean {
  const encoded = patternFor(search, escapeText);
  const plain = patternFor(search);
  // Only a line with a backslash can match by way of an escape or a marker.
  return (line) =>
    encoded.test(line) && (!line.includes('\\') || decodeRow(line).some((cell) => plain.test(cellText(cell))));
}

function columnTest({ column, test, value }: ColumnFilter, columns: StagingColumn[]): (line: string) => boolean {
  const index = columns.findIndex(({ name }) => name === column);
  const pattern = patternFor(value);
  const passes: (text: string) => boolean = {
    contains: (text: string) => pattern.test(text),
    is: (text: string) => text === value,
    empty: (text: string) => !text.trim(),
    filled: (text: string) => Boolean(text.trim()),
  }[test];
  return (line) => passes(index < 0 ? '' : cellText(decodeCellAt(line, index)));
}

// An accent may be stored with its letter or after it; whoever searches cannot see which.
function patternFor(needle: string, encode = (text: string) => text): RegExp {
  const spellings = new Set([needle, needle.normalize('NFC'), needle.normalize('NFD')]);
  const literals = Array.from(spellings, (spelling) => encode(spelling).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(literals.join('|'), 'iu');
}
