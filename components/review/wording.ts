import { FLAGS, REASONS } from '@/components/runs/wording';
import type { Fault, RowFlag } from '@/lib/history/types';
import type { ReviewGroup } from '@/lib/review/list-groups';

export function causeWording({ state, cause }: Pick<ReviewGroup, 'state' | 'cause'>): {
  label: string;
  meaning: string;
} {
  return state === 'flagged' ? FLAGS[cause as RowFlag] : REASONS[cause as Fault['reason']];
}
