import { ChevronDown, ChevronUp } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { IconButton } from '@/components/ui/button';
import { Drawer } from '@/components/ui/drawer';

export interface RowDrawerOptions<Row> {
  title: (row: Row) => ReactNode;
  content: (row: Row) => ReactNode;
  /** The row that `?row=` names, for when it is not on this page. */
  row?: Row | null;
  /** Set it when the content needs nothing more from the server. */
  shallow?: boolean;
}

export const ARROW_STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

interface RowDrawerProps<Row> extends RowDrawerOptions<Row> {
  canMove: (step: number) => boolean;
  onMove: (step: number) => void;
  onClose: () => void;
  onClosed: () => void;
}

export function RowDrawer<Row>({
  row,
  title,
  content,
  canMove,
  onMove,
  onClose,
  onClosed,
}: RowDrawerProps<Row>): ReactNode {
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const step = ARROW_STEPS[event.key];
    const target = event.target as HTMLElement;
    const taken =
      event.defaultPrevented ||
      !event.currentTarget.contains(target) ||
      target.closest('input, textarea, select, [contenteditable]');
    if (!step || taken) return;
    event.preventDefault();
    onMove(step);
  }
  return (
    <Drawer
      open={Boolean(row)}
      title={row && title(row)}
      onClose={onClose}
      onKeyDown={onKeyDown}
      onCloseAutoFocus={(event) => {
        event.preventDefault();
        onClosed();
      }}
      actions={
        <>
          <IconButton label="Previous row (↑)" disabled={!canMove(-1)} onClick={() => onMove(-1)}>
            <ChevronUp />
          </IconButton>
          <IconButton label="Next row (↓)" disabled={!canMove(1)} onClick={() => onMove(1)}>
            <ChevronDown />
          </IconButton>
        </>
      }
    >
      {row && content(row)}
    </Drawer>
  );
}
