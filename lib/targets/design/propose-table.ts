import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { ImportSet } from '@/db/schema/staging';
import { RowgateError } from '@/lib/errors';
import { decodeBlock } from '@/lib/staging/block-codec';
import { scanBlocks } from '@/lib/staging/scan-blocks';
import { getStagingTable } from '@/lib/staging/staging-columns';
import { type Cell, cellText, importSetNumber } from '@/lib/staging/types';
import { listDatabaseTables } from '../database-tables';
import { cleanText, foldKey } from '../key-text';
import { labelOf } from '../table-names';
import { type FieldDesign, MAX_NAME_BYTES, nameFrom, TAKEN_FIELD_NAMES } from './schema';
import { TypeGuesser } from './type-guesser';

const MAX_CHOICES = 25;
const REMEMBERED_CELLS = 500;
const ROOM_FOR_SUFFIX = 5;
// The next file may bring the leading zero that this one lacks.
const NAMES_OF_CODES = /(^|_)(zip|zipcode|postcode|postal|phone|mobile|fax|code|sku)(_|$)/;

export interface ProposedField extends FieldDesign {
  header: string;
  samples: string[];
}

export interface TableProposal {
  name: string;
  label: string;
  fields: ProposedField[];
}

/** A table for an import set's columns, with types that fit every one of its rows. */
export async function proposeTable(set: ImportSet): Promise<TableProposal> {
  if (set.state === 'loading' || set.state === 'failed') {
    throw new RowgateError('conflict', `${importSetNumber(set.id)} is not loaded, so its columns are not known yet.`);
  }
  const [columns, stagingTable, tables] = await Promise.all([
    studyColumns(set),
    getStagingTable(set.stagingTableId),
    listDatabaseTables(),
  ]);
  const taken = new Set(TAKEN_FIELD_NAMES);
  const fields = set.columns.map((column, index): ProposedField => {
    const stem = column.name.replace(/^u_/, '');
    const name = freeName(TAKEN_FIELD_NAMES.includes(stem) ? `source_${stem}` : stem, taken);
    const { guesser, values } = columns[index];
    const guessed = guesser.result();
    const found = [...values.values()];
    return {
      name,
      type: guessed === 'integer' && NAMES_OF_CODES.test(name) ? 'text' : guessed,
      mandatory: false,
      unique: false,
      // Ready in case the admin makes it a choice. Proposing that would refuse the next file's new values.
      choices: found.length > MAX_CHOICES ? [] : found.map((value) => ({ value, label: value })),
      references: null,
      header: column.label,
      samples: found.slice(0, 3).map((value) => value.slice(0, 60)),
    };
  });
  const name = freeName(stagingTable.name.replace(/^u_/, ''), new Set(tables.map((table) => table.name)));
  return { name, label: labelOf(stagingTable.label), fields };
}

function freeName(words: string, taken: Set<string>): string {
  const stem = nameFrom(words, MAX_NAME_BYTES - ROOM_FOR_SUFFIX) || 'field';
  let name = stem;
  for (let copy = 2; taken.has(name); copy++) name = `${stem}_${copy}`;
  taken.add(name);
  return name;
}

class ColumnStudy {
  readonly guesser = new TypeGuesser();
  /** By key, up to one more than a choice list would take. */
  readonly values = new Map<string, string>();
  private readonly seen = new Set<Cell>();

  add(cell: Cell): void {
    if ((this.guesser.settled && this.values.size > MAX_CHOICES) || this.seen.has(cell)) return;
    if (this.seen.size < REMEMBERED_CELLS) this.seen.add(cell);
    if (!this.guesser.settled) this.guesser.add(cell);
    if (this.values.size > MAX_CHOICES) return;
    const key = foldKey(cellText(cell));
    if (key !== '' && !this.values.has(key)) this.values.set(key, cleanText(cellText(cell)));
  }
}

async function studyColumns(set: ImportSet): Promise<ColumnStudy[]> {
  const studies = set.columns.map(() => new ColumnStudy());
  for await (const block of scanBlocks(set.id)) {
    for (const cells of decodeBlock(block.cells)) {
      for (let index = 0; index < studies.length; index++) studies[index].add(cells[index]);
    }
    await letOthersRun();
  }
  return studies;
}
