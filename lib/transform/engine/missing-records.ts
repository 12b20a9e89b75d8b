import { RowgateError } from '@/lib/errors';
import type { Absence } from '@/lib/history/absences';
import { IdSet } from '@/lib/targets/records/id-set';
import type { Values } from '@/lib/targets/records/table-reader';
import type { Write } from '@/lib/targets/records/write';
import type { Value } from '@/lib/targets/types';
import { policyFaults } from '../policies';
import type { Row } from '../row';
import { quoted } from './cell-reader';
import { isSameValue } from './changed-values';
import type { FeedState, MissingResult } from './job';
import { resolve } from './lookup';
import type { Field, Step } from './step';
import { updateRecords } from './update-records';

/** Marks the records that a full feed has stopped naming, and restores those that it names again. */
export class MissingRecords {
  private readonly absent = new Map<string, Absence>();
  private readonly ended: string[] = [];
  /** The other matches of rows that matched several. They are present, although no row used them. */
  readonly alsoNamed = new IdSet();
  /** Rows whose key was blank or unreadable, so that any record could be theirs. */
  keylessRows = 0;

  /** `settings` pairs each field of `missing.set` with its text. */
  constructor(
    private readonly state: FeedState,
    private readonly settings: [Field, string][],
  ) {
    for (const absence of state.absences) {
      const earlier = this.absent.get(absence.recordId);
      const [before, after] = [
        { ...earlier?.before, ...absence.before },
        { ...earlier?.after, ...absence.after },
      ];
      this.absent.set(absence.recordId, { ...absence, before, after });
    }
  }

  /** The columns that this reads and writes. */
  columnNames(): Set<string> {
    const names = new Set(this.settings.map(([field]) => field.column.name));
    for (const { after } of this.absent.values()) for (const name in after) names.add(name);
    return names;
  }

  isAbsent(recordId: string): boolean {
    return this.absent.size > 0 && this.absent.has(recordId);
  }

  /** Puts back in the row's draft what its record had before it went missing. */
  restore(step: Step, row: Row): void {
    const absence = row.targetId !== null && this.absent.get(row.targetId);
    if (!absence) return;
    const restored = step.table.columns.filter((column, index) => {
      const isFree =
        row.draft[index] === undefined && !column.protected && !step.fields.some((field) => field.index === index);
      if (!isFree || !Object.hasOwn(absence.after, column.name)) return false;
      if (!isSameValue(column, row.record?.[index], absence.after[column.name])) return false;
      row.draft[index] = absence.before[column.name];
      return true;
    });
    const names = restored.map(({ name }) => name).join(' and ');
    if (names) row.sayOfWrite(`The record is in the feed again, so ${names} is back as it was before it went missing.`);
  }

  /** Call when a row has gone through. */
  noteRow(row: Row): void {
    if (row.reason !== 'script' && row.targetId !== null && this.absent.delete(row.targetId))
      this.ended.push(row.targetId);
  }

  /** Call after the map's last row. */
  finish(step: Step): MissingResult {
    const { ended, keylessRows } = this;
    const begun: Absence[] = [];
    if (!this.state.roster) return { begun, ended, keylessRows, records: 0, roster: null };
    const roster = new IdSet().addEncoded(this.state.roster.records);
    const unnamed = [...roster.without(step.seen)].filter((id) => !this.alsoNamed.has(id));
    const draft = this.draft();
    const written = (write: Write) => write.changesSomething && begun.push(absenceOf(write));
    const existing = updateRecords(step, 'missing', unnamed, (recordId) => ({
      recordId,
      draft,
      row: 0,
      judge: (record, values) => policyFaults(step.run.workspace, step.table, record, values),
      written,
      refused: ({ message }) => {
        throw new RowgateError(
          'invalid',
          `${step.table.name} record ${recordId} is missing from the feed, but could not be marked. ${message}`,
        );
      },
    }));
    const records = roster.size - unnamed.length + existing;
    return { begun, ended, keylessRows, records, roster: roster.addEncoded(step.seen.encode()).encode() };
  }

  private draft(): Values {
    const draft: Values = [];
    for (const [{ read, lookup, column, index }, text] of this.settings) {
      const input = read(text);
      const value = typeof input === 'string' && lookup ? resolve(lookup, column, input) : input;
      if (value !== null && typeof value !== 'string') {
        throw new RowgateError(
          'invalid',
          `missing.set gives ${column.name} the value ${quoted(text)}, which it cannot take. Correct the map.`,
        );
      }
      draft[index] = value;
    }
    return draft;
  }
}

function absenceOf({ recordId, reader, before, values }: Write): Absence {
  const fieldsOf = (from: Values) =>
    Object.fromEntries(
      reader.table.columns.flatMap(({ name }, index) =>
        values[index] === undefined ? [] : [[name, from[index] as Value]],
      ),
    );
  return { recordId, before: fieldsOf(before?.values ?? []), after: fieldsOf(values) };
}
