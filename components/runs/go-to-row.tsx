import { useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { Input } from '@/components/ui/input';

/** Opens any row's drawer, whichever page it is on. */
export function GoToRow({ rowCount }: { rowCount: number }): ReactNode {
  const [, setRow] = useQueryState('row', { shallow: false });
  return (
    <form className="w-36" action={(form) => void setRow(String(Number(form.get('row'))))}>
      <Input name="row" type="number" required min={1} max={rowCount} aria-label="Go to row" placeholder="Go to row…" />
    </form>
  );
}
