import Link from 'next/link';
import { Fragment, type ReactNode } from 'react';
import type { ShownRecord } from '@/lib/targets/browse/records';
import { recordHref } from '@/lib/targets/table-names';
import type { TargetColumn } from '@/lib/targets/types';

/** A field as people read it: references as links, choices by their labels. */
export function fieldValue(column: TargetColumn, record: ShownRecord, index: number): ReactNode {
  const value = record.values[index];
  const { reference, choices, type } = column;
  if (value === null || value === '' || (reference && record.links[index].length === 0)) return null;
  if (reference) {
    return record.links[index].map(({ id, text }, position) => (
      <Fragment key={position}>
        {position > 0 && ', '}
        {id === '' ? (
          text
        ) : (
          <Link href={recordHref(reference.table, id)} prefetch={false} className="link">
            {text}
          </Link>
        )}
      </Fragment>
    ));
  }
  if (type.kind === 'datetime') return value.replace(/(\.\d+)?\+00$/, ' UTC');
  return choices?.values.find((choice) => choice.value === value)?.label ?? value;
}
