import { finished } from 'node:stream/promises';
import type { ReservedSql } from 'postgres';
import { withConnection } from '@/lib/transform/thread/host';
import { encodeFields } from '../change-codec';
import { loadRunContext } from '../run-context';
import { diagnoseStep, INSERTS_PER_PASS } from './diagnose-step';
import type { Finding, StepDiagnosis } from './types';

/** Diagnoses a run and stores the result, unless that has been done. It keeps its thread busy for seconds. */
export async function storeDiagnosis(runId: number, insertsPerPass = INSERTS_PER_PASS): Promise<void> {
  const { run, catalog, maps } = await loadRunContext(runId);
  await withConnection(async (sql) => {
    await sql.unsafe('begin; set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0');
    // Another process that is doing the same work makes this wait, and then find it done.
    const claim =
      await sql`insert into rowgate.diagnosis (run_id, steps) values (${runId}, '[]') on conflict do nothing`;
    if (!claim.count) return;
    const steps: StepDiagnosis[] = [];
    for (const { step, target, counts } of run.steps) {
      if (!counts.inserted || !catalog[target]) continue;
      const job = { runId, step, table: catalog[target], map: maps[step]?.definition, inserts: counts.inserted };
      steps.push(await diagnoseStep(sql, { ...job, insertsPerPass }, (found) => saveFindings(sql, runId, step, found)));
    }
    await sql`update rowgate.diagnosis set steps = ${JSON.stringify(steps)}::text::json where run_id = ${runId}`;
    await sql`commit`;
  });
}

async function saveFindings(sql: ReservedSql, runId: number, step: number, findings: Finding[]): Promise<void> {
  const lines = findings.map(({ row, certainty, recordId, originalId, resemblance }) =>
    encodeFields([`${runId}`, `${step}`, `${row}`, certainty, recordId, originalId, JSON.stringify(resemblance)]),
  );
  const input = await sql`
    copy rowgate.finding (run_id, step, "row", certainty, record_id, original_id, resemblance) from stdin`.writable();
  await finished(input.end(`${lines.join('\n')}\n`));
}
