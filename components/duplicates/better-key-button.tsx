import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import type { StepDiagnosis } from '@/lib/history/duplicates/types';
import type { RunContext } from '@/lib/history/run-context';
import { listed } from './wording';

export function isCaseAdvice({ betterKey, fields }: StepDiagnosis): boolean {
  return fields.some(({ name, role }) => role === 'key' && betterKey?.fields.includes(name));
}

/** Opens the map with the key changed and nothing saved. */
export function BetterKeyButton({
  context: { run, maps },
  diagnosis,
}: {
  context: RunContext;
  diagnosis: StepDiagnosis;
}): ReactNode {
  const { step, betterKey } = diagnosis;
  if (!betterKey || !maps[step]) return null;
  const query = new URLSearchParams(betterKey.fields.map((field) => ['key', field]));
  if (run.importSetId) query.set('importSet', String(run.importSetId));
  return (
    <LinkButton href={`/maps/${run.steps[step].mapId}?${query}`} prefetch={false}>
      <KeyRound />
      {isCaseAdvice(diagnosis) ? 'Open the map with case ignored' : `Open the map keyed on ${listed(betterKey.fields)}`}
    </LinkButton>
  );
}
