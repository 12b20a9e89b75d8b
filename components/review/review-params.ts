import { createLoader, createSerializer, parseAsInteger, parseAsStringLiteral, type SearchParams } from 'nuqs/server';
import { tableParams } from '@/components/data-table/table-params';
import type { Selection } from '@/lib/review/selection';
import { REVIEW_STATES } from '@/lib/review/types';

const reviewParams = {
  state: parseAsStringLiteral([...REVIEW_STATES, 'dismissed']),
  map: parseAsInteger,
  q: tableParams.q,
};

/** The rows that the queue's URL asks for. */
export function readSelection(search: SearchParams | URLSearchParams, group?: string): Selection {
  const { state, map, q } = createLoader(reviewParams)(search);
  return {
    dismissed: state === 'dismissed',
    state: state === 'dismissed' ? null : state,
    mapId: map !== null && Math.abs(map) < 2 ** 31 ? map : null,
    search: q,
    group: group?.replace(/[^\w-]/g, '-') || null,
  };
}

export function reviewHref({ dismissed, group, search }: Selection): string {
  return createSerializer(reviewParams)(group ? `/review/${group}` : '/review', {
    state: dismissed ? 'dismissed' : null,
    q: search || null,
  });
}
