'use client';

import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ActionResult } from '@/app/_lib/action-result';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { useAction } from '@/components/ui/use-action';
import type { ExportFormat } from '@/lib/export/types';

interface ExportMenuProps {
  view: 'review' | 'run' | 'import-set' | 'records';
  /** The group, run, import set or table. */
  of?: string | number;
}

/** Downloads every row that the page's filters let through. */
export function ExportMenu({ view, of = '' }: ExportMenuProps): ReactNode {
  const { run, pending } = useAction(async (format: ExportFormat): Promise<ActionResult<null>> => {
    const search = new URLSearchParams(location.search);
    search.set('of', String(of));
    search.set('format', format);
    const href = `/api/export/${view}?${search}`;
    const check = await fetch(`${href}&check`);
    if (!check.ok) return check.json();
    Object.assign(document.createElement('a'), { href, download: '' }).click();
    return { ok: true, data: null };
  });
  return (
    <Menu
      align="start"
      trigger={
        <Button pending={pending}>
          <Download /> Export
        </Button>
      }
    >
      <MenuItem onSelect={() => run('xlsx')}>Excel workbook</MenuItem>
      <MenuItem onSelect={() => run('csv')}>CSV file</MenuItem>
    </Menu>
  );
}
