import { LoaderCircle } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { ErrorNotice } from '@/components/ui/notice';
import { isRowgateError } from '@/lib/errors';
import { diagnoseRun } from '@/lib/history/duplicates/diagnose-run';
import type { StepDiagnosis } from '@/lib/history/duplicates/types';
import type { RunSummary } from '@/lib/history/list-runs';

interface WithDiagnosisProps {
  run: RunSummary;
  children(steps: StepDiagnosis[]): ReactNode | Promise<ReactNode>;
}

async function Diagnosed({ run, children }: WithDiagnosisProps): Promise<ReactNode> {
  try {
    return await children(await diagnoseRun(run));
  } catch (error) {
    if (!isRowgateError(error)) throw error;
    return <ErrorNotice error={error.message} />;
  }
}

/** Lets the rest of the page show while a run is diagnosed for the first time. */
export function WithDiagnosis(props: WithDiagnosisProps): ReactNode {
  const waiting = (
    <p className="flex items-center gap-2 text-muted">
      <LoaderCircle className="motion-safe:animate-spin" />
      Comparing the inserts with the records that were there before…
    </p>
  );
  return (
    <Suspense fallback={waiting}>
      <Diagnosed {...props} />
    </Suspense>
  );
}
