import type { Column } from '@/components/data-table/column';
import { Badge } from '@/components/ui/badge';
import { Time } from '@/components/ui/time';

export const NAME_COLUMN: Column<{ name: string }> = { id: 'name', header: 'Name', cell: ({ name }) => name };

export const DESCRIPTION_COLUMN: Column<{ description: string }> = {
  id: 'description',
  header: 'Description',
  cell: ({ description }) => description,
  className: 'text-muted',
};

export const STATUS_COLUMN: Column<{ active: boolean }> = {
  id: 'status',
  header: 'Status',
  cell: ({ active }) => (active ? <Badge tone="success">Active</Badge> : <Badge>Off</Badge>),
};

export const SAVED_COLUMN: Column<{ savedAt: Date; savedBy: string }> = {
  id: 'saved',
  header: 'Saved',
  cell: ({ savedAt, savedBy }) => (
    <>
      <Time value={savedAt} /> by {savedBy}
    </>
  ),
  className: 'text-muted',
};
