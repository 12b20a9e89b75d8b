import type { Token } from 'stream-json/core/parser.js';
import type { Cell } from '@/lib/staging/types';
import { checkColumnCount, checkRowLength } from '../limits';
import { numberCell } from '../number-cell';
import type { Field } from '../tree/named-rows';

const PUNCTUATION: Record<string, string> = { startObject: '{', endObject: '}', startArray: '[', endArray: ']' };

function jsonText(token: Token): string {
  if (token.name === 'keyValue') return `${JSON.stringify(token.value)}:`;
  if (token.name === 'numberValue') return token.value;
  return 'value' in token ? JSON.stringify(token.value) : PUNCTUATION[token.name];
}

function scalarCell(token: Token): Cell {
  if (token.name === 'numberValue') return numberCell(token.value);
  return 'value' in token ? String(token.value ?? '') : '';
}

/** Makes one row's fields from the tokens after its opening brace. */
export class RowBuilder {
  readonly fields: Field[] = [];
  /** The labels of the objects that are being expanded, each with its dot. */
  private readonly prefixes = [''];
  private label = '';
  /** A nested value that stays whole, written out again with its numbers' own digits. */
  private kept = '';
  private keptDepth = 0;
  private needsComma = false;
  private length = 0;

  constructor(
    readonly line: number,
    private readonly expand: boolean,
  ) {}

  /** Says whether the row is complete. */
  add(token: Token): boolean {
    const { name } = token;
    this.length += 'value' in token && typeof token.value === 'string' ? token.value.length + 1 : 1;
    checkRowLength(this.length, this.line, 'If it holds many records, set the row path to them.');
    if (this.keptDepth > 0 || name === 'startArray' || (name === 'startObject' && !this.expand)) this.keep(token);
    else if (name === 'keyValue') this.label = this.prefixes[this.prefixes.length - 1] + token.value;
    else if (name === 'startObject') this.prefixes.push(`${this.label}.`);
    else if (name === 'endObject') this.prefixes.pop();
    else checkColumnCount(this.fields.push([this.label, scalarCell(token)]));
    return this.prefixes.length === 0;
  }

  private keep(token: Token): void {
    const opens = token.name.startsWith('start');
    const closes = token.name.startsWith('end');
    this.kept += (this.needsComma && !closes ? ',' : '') + jsonText(token);
    this.needsComma = !opens && token.name !== 'keyValue';
    this.keptDepth += Number(opens) - Number(closes);
    if (this.keptDepth > 0) return;
    this.fields.push([this.label, this.kept]);
    this.kept = '';
    this.needsComma = false;
  }
}
