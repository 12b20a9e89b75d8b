import { STATUSES } from '@/components/ui/tones';
import type { Figure } from '@/lib/history/usual-figures';

export function figureLabel(figure: Figure): string {
  return figure === 'rows' ? 'Rows' : STATUSES[figure].label;
}
