import { formatCount, formatNumber } from '@/components/ui/format';
import type { Tone } from '@/components/ui/tones';
import type { FindingState } from '@/lib/history/duplicates/read-findings';
import type { StepDiagnosis } from '@/lib/history/duplicates/types';

export const FINDING_STATES: Record<FindingState, { label: string; tone: Tone }> = {
  likely: { label: 'Likely duplicate', tone: 'danger' },
  possible: { label: 'Possible duplicate', tone: 'warning' },
  repaired: { label: 'Repaired', tone: 'success' },
};

const LIST = new Intl.ListFormat('en-GB');

export const listed = (items: string[]): string => LIST.format(items);

export function duplicatesHref(runId: number, step: number, rest = ''): string {
  return `/runs/${runId}/duplicates${rest}?step=${step + 1}`;
}

/** Such as "3,980 of 4,000 inserts match an existing record on employee_number; email changed from first.last@ to flast@." */
export function headline({
  likely,
  possible,
  examined,
  inserts,
  ofOwnInserts,
  agreements,
  keyChanges,
}: StepDiagnosis): string {
  const found = likely + possible;
  const all = `${examined < inserts ? 'the first ' : ''}${formatCount(examined, 'insert')}`;
  if (!found)
    return examined === 1
      ? 'The one insert resembles no existing record.'
      : `None of ${all} resembles an existing record.`;
  const share = (count: number) => (count < found ? ` (${formatNumber(count)} of them)` : '');
  const [[agreement], [change]] = [agreements, keyChanges];
  const verb = likely ? (found === 1 ? 'matches' : 'match') : 'may match';
  const what =
    ofOwnInserts === found
      ? 'an earlier row of the file'
      : ofOwnInserts
        ? 'an existing record or an earlier row'
        : 'an existing record';
  const on = agreement ? ` on ${agreement.field}${share(agreement.count)}` : '';
  return `${formatNumber(found)} of ${all} ${verb} ${what}${on}${change ? `; ${change.text}${share(change.count)}` : ''}.`;
}

/** What the inserts were compared on, so that "nothing found" can be judged. */
export function basis({ fields }: StepDiagnosis): string {
  const names = (...roles: string[]) => fields.filter(({ role }) => roles.includes(role)).map(({ name }) => name);
  const [key, others, backing] = [names('key'), names('identifier'), names('supporting', 'name')];
  const ways = [
    key.length && `other spellings of ${listed(key)}`,
    others.length && `the same ${others.join(' or ')}`,
  ].flatMap((way) => way || []);
  const support = backing.length ? ` The same ${backing.join(' or ')} only backs other evidence.` : '';
  if (!ways.length) return `No field of the table tells its records apart, so duplicates are hard to see.${support}`;
  return `Rowgate looked for ${ways.join(', and for ')}.${support}`;
}
