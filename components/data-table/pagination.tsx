'use client';

import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/button';
import { formatNumber } from '@/components/ui/format';

interface PaginationProps {
  page: number;
  pageSize: number;
  shown: number;
  total?: number;
  hasMore?: boolean;
  onPage: (page: number) => void;
}

export function Pagination({ page, pageSize, shown, total, hasMore, onPage }: PaginationProps): ReactNode {
  const before = (page - 1) * pageSize;
  const last = total === undefined ? undefined : Math.max(1, Math.ceil(total / pageSize));
  const more = hasMore ?? page < (last ?? 0);
  const range = shown ? `${formatNumber(before + 1)}–${formatNumber(before + shown)}` : '0';
  return (
    <div className="sticky bottom-0 z-10 flex h-10 items-center gap-0.5 border-t bg-surface pr-1.5 pl-3 text-muted text-xs tabular-nums">
      <span aria-live="polite" className="mr-auto">
        {total === undefined ? range : `${range} of ${formatNumber(total)}`}
      </span>
      {(page > 1 || more) && (
        <>
          <IconButton label="First page" disabled={page === 1} onClick={() => onPage(1)}>
            <ChevronsLeft />
          </IconButton>
          <IconButton label="Previous page" disabled={page === 1} onClick={() => onPage(page - 1)}>
            <ChevronLeft />
          </IconButton>
          <span className="px-1.5">Page {formatNumber(page)}</span>
          <IconButton label="Next page" disabled={!more} onClick={() => onPage(page + 1)}>
            <ChevronRight />
          </IconButton>
          {last && (
            <IconButton label="Last page" disabled={page === last} onClick={() => onPage(last)}>
              <ChevronsRight />
            </IconButton>
          )}
        </>
      )}
    </div>
  );
}
