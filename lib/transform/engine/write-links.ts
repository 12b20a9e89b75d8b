import type { Fault, RowFlag } from '@/lib/history/types';
import type { Values } from '@/lib/targets/records/table-reader';
import { policyFaults } from '../policies';
import { labelOf, quoted } from './cell-reader';
import { findCycleLinks } from './cycles';
import { itemsOf, resolve } from './lookup';
import type { ReferenceLookup } from './reference-lookup';
import type { Field, Step } from './step';
import { batchesOf, type RecordUpdate, updateRecords } from './update-records';
import type { Link } from './waiting-links';

/** Writes the references that waited, and amends their rows' outcomes. */
export function writeLinks(step: Step): void {
  for (const [field, byRecord] of step.links.byField) {
    const links = lookUpLinks(step, field, [...byRecord.values()]);
    for (const link of field.map.hierarchy ? findCycleLinks(step, field, links) : []) {
      link.value = null;
      flag(step, field, link, 'reference_cycle', `would make a cycle, so ${field.column.name} was left empty.`);
    }
    updateRecords(step, 'row', links, (link) => updateOf(step, field, link));
  }
  step.links.byField.clear();
}

function flag(step: Step, field: Field, link: Link, name: RowFlag | null, phrase: string): void {
  step.run.recorder.amend(step, link.row, (outcome) => {
    if (name && !outcome.flags.includes(name)) outcome.flags.push(name);
    outcome.message = `${outcome.message ?? ''} ${labelOf(field.names)}: ${quoted(link.text)} ${phrase}`.trim();
  });
}

function lookUpLinks(step: Step, field: Field, links: Link[]): Link[] {
  const reference = field.reference as ReferenceLookup;
  const { workspace, job } = step.run;
  for (const batch of batchesOf(links.filter((link) => link.value === undefined))) {
    workspace.startBatch();
    reference.prefetch(batch.flatMap(({ text }) => itemsOf(field.column, text) as string[]));
    for (const link of batch) {
      const found = resolve(reference, field.column, link.text);
      if (typeof found === 'string') link.value = found;
      else if (job.runId === null && step.run.set.rowCount !== job.set.rowCount) {
        flag(step, field, link, null, `is in a row outside this preview. A run will set ${field.column.name}.`);
      } else {
        const cause =
          Array.isArray(found) && found[0].matches ? 'names several records' : 'is in a row that made no record';
        flag(step, field, link, 'unresolved_reference', `${cause}, so ${field.column.name} was left as it was.`);
      }
    }
  }
  return links.filter((link) => link.value !== undefined);
}

function updateOf(step: Step, field: Field, link: Link): RecordUpdate {
  const draft: Values = [];
  draft[field.index] = link.value;
  return {
    recordId: link.recordId,
    row: link.row,
    draft,
    judge: (record, values) => linkFaults(step, link, record, values),
    written: () => markUpdated(step, link),
    refused: ({ message }) => flag(step, field, link, 'unresolved_reference', `was not linked. ${message}`),
  };
}

function linkFaults(step: Step, link: Link, record: Values, values: Values): Fault[] {
  const { table, links, run } = step;
  const waiting = [...links.byField].filter(([, byRecord]) => byRecord.has(link.recordId)).map(([{ index }]) => index);
  const after = record.map((value, index) => (values[index] === undefined ? value : values[index]));
  const others = waiting.filter((index) => values[index] === undefined);
  return policyFaults(run.workspace, table, link.inserted ? null : record, after, others);
}

function markUpdated(step: Step, link: Link): void {
  step.run.recorder.amend(step, link.row, (outcome) => {
    if (outcome.state !== 'ignored') return;
    outcome.state = 'updated';
    outcome.reason = null;
    if (outcome.otherIds.length) step.result.multipleMatchUpdates++;
  });
}
