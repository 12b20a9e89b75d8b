import { createLoader, type SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { idParam, orNotFound } from '@/app/_lib/or-not-found';
import { requireActor } from '@/app/_lib/require-actor';
import { parseInput } from '@/app/_lib/to-failure';
import { readTableParams } from '@/components/data-table/table-params';
import { WithDiagnosis } from '@/components/duplicates/with-diagnosis';
import { duplicatesHref } from '@/components/duplicates/wording';
import { RepairForm } from '@/components/repair/repair-form';
import { repairParams } from '@/components/repair/repair-params';
import { Page, PageHeader } from '@/components/ui/page';
import { can } from '@/lib/auth/actor';
import { countFindings } from '@/lib/history/duplicates/read-findings';
import { previewRepair } from '@/lib/history/repair/preview-repair';
import { repairRequestSchema } from '@/lib/history/repair/types';
import { loadRunContext } from '@/lib/history/run-context';

export const metadata = { title: 'Repair duplicates' };

interface RepairPageProps {
  params: Promise<{ id: string }>;
  searchParams: Promise<SearchParams>;
}

const loadChoices = createLoader(repairParams);

export default async function RepairPage({ params, searchParams }: RepairPageProps): Promise<ReactNode> {
  const canApply = can(await requireActor('read'), 'manage');
  const context = await orNotFound(loadRunContext(idParam((await params).id)));
  const { run } = context;
  const [choices, page] = await Promise.all([loadChoices(searchParams), readTableParams(searchParams)]);

  async function form(): Promise<ReactNode> {
    const request = parseInput(repairRequestSchema, {
      runId: run.id,
      step: choices.step - 1,
      onlyRow: choices.only ?? undefined,
      includePossible: choices.possible,
      exceptRows: choices.except,
      deactivation: choices.set ?? undefined,
      keepReferences: choices.keep,
    });
    const [preview, { possible }] = await Promise.all([
      previewRepair(context, request, page),
      countFindings(run.id, request.step),
    ]);
    return <RepairForm {...{ request, preview, possible, canApply }} />;
  }
  return (
    <Page>
      <PageHeader
        title="Repair duplicates"
        breadcrumbs={[
          { label: `Run ${run.id}`, href: `/runs/${run.id}` },
          { label: 'Duplicates', href: duplicatesHref(run.id, choices.step - 1) },
        ]}
        description="A preview: nothing has changed yet. Each original is kept and gets its duplicate’s values."
      />
      <WithDiagnosis run={run}>{form}</WithDiagnosis>
    </Page>
  );
}
