'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { formatCount } from '@/components/ui/format';
import type { ReviewGroup } from '@/lib/review/list-groups';
import type { Selection } from '@/lib/review/selection';
import { takesOneValue } from '@/lib/review/types';
import { FixGroupDialog } from './fix-group-dialog';
import { DismissButton, ReopenButton, RetryButton } from './row-actions';

export function GroupActions({ group, selection }: { group: ReviewGroup; selection: Selection }): ReactNode {
  if (selection.dismissed) return <ReopenButton selection={selection} />;
  const rows = formatCount(group.rows, 'row');
  return (
    <>
      <DismissButton selection={selection} what={rows} />
      <RetryButton selection={selection} />
      {takesOneValue(group) && (
        <FixGroupDialog {...{ group, selection }} trigger={<Button variant="primary">Fix {rows}</Button>} />
      )}
    </>
  );
}
