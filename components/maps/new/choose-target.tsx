'use client';

import { ChevronRight, Plus, Table2, Upload } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { chooseTarget, uploadMapFile } from '@/app/(console)/maps/actions';
import { Badge } from '@/components/ui/badge';
import { Button, LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { formatCount } from '@/components/ui/format';
import { Input } from '@/components/ui/input';
import { ErrorNotice } from '@/components/ui/notice';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { useAction } from '@/components/ui/use-action';
import type { ImportSet } from '@/db/schema/staging';
import type { TargetChoice } from '@/lib/maps/suggest/rank-targets';
import { importSetNumber } from '@/lib/staging/types';
import { useMapFilePicker } from '../use-map-file-picker';

const FILTER_FROM = 10;

interface ChooseTargetProps {
  set: Pick<ImportSet, 'id' | 'stagingTableId' | 'fileName'>;
  columnCount: number;
  targets: TargetChoice[];
}

export function ChooseTarget({ set, columnCount, targets }: ChooseTargetProps): ReactNode {
  const router = useRouter();
  const [filter, setFilter] = useState('');
  const choose = useAction(chooseTarget, {
    inlineError: true,
    onSuccess: (target) => router.push(`/maps/new?${new URLSearchParams({ importSet: String(set.id), target })}`),
  });
  const upload = useAction(uploadMapFile, {
    inlineError: true,
    onSuccess: ({ id }) => router.push(`/maps/${id}?importSet=${set.id}`),
  });
  const picker = useMapFilePicker((text) => upload.run({ stagingTableId: set.stagingTableId, text }));
  const shown = targets.filter(({ name }) => name.toLowerCase().includes(filter.trim().toLowerCase()));
  return (
    <Page narrow>
      <PageHeader
        title="New map"
        breadcrumbs={[{ label: importSetNumber(set.id), href: `/import-sets/${set.id}` }]}
        description={`Which table should the rows of ${set.fileName ?? importSetNumber(set.id)} go into?`}
        actions={
          <>
            {picker.input}
            <Button pending={upload.pending} onClick={picker.open}>
              <Upload /> Upload a map file
            </Button>
            <LinkButton href={`/tables/new?importSet=${set.id}`} variant={targets.length > 0 ? 'secondary' : 'primary'}>
              <Plus /> Make a table from this file
            </LinkButton>
          </>
        }
      />
      <ErrorNotice error={upload.error ?? choose.error} />
      <Panel
        flush
        title="Target table"
        actions={
          targets.length >= FILTER_FROM && (
            <Input
              type="search"
              aria-label="Filter tables"
              placeholder="Filter"
              className="h-7 w-44"
              value={filter}
              onChange={({ target }) => setFilter(target.value)}
            />
          )
        }
      >
        {shown.length === 0 && (
          <EmptyState
            icon={<Table2 />}
            title={filter ? 'No table has that name' : 'The database has no table to load into'}
          >
            Make one from this file’s columns. A table that exists needs a primary key of one column.
          </EmptyState>
        )}
        <ul aria-busy={choose.pending} className="aria-busy:opacity-60">
          {shown.map(({ name, matchingColumns }) => (
            <li key={name} className="border-b last:border-b-0">
              <button
                type="button"
                className="flex h-11 w-full items-center gap-3 px-3 text-left -outline-offset-2 hover:bg-subtle"
                onClick={() => choose.run(name)}
              >
                <Table2 className="text-muted" />
                <span className="flex-1 truncate font-medium">{name}</span>{' '}
                {matchingColumns === null ? (
                  <span className="text-muted text-xs">Register and use</span>
                ) : (
                  <Badge tone={matchingColumns * 2 >= columnCount ? 'success' : 'neutral'}>
                    Fits {matchingColumns} of {formatCount(columnCount, 'column')}
                  </Badge>
                )}
                <ChevronRight className="text-muted" />
              </button>
            </li>
          ))}
        </ul>
      </Panel>
    </Page>
  );
}
