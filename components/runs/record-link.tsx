import Link from 'next/link';
import type { ReactNode } from 'react';
import type { NamedRecord } from '@/lib/history/explain-row';
import { recordHref } from '@/lib/targets/table-names';

export function RecordLink({ record: { table, id, text, exists } }: { record: NamedRecord }): ReactNode {
  if (!exists) return <span className="font-medium">{text}</span>;
  return (
    <>
      <Link className="link" href={recordHref(table, id)} prefetch={false}>
        {text}
      </Link>
      {text !== id && <span className="ml-1.5 font-mono text-muted text-xs">#{id}</span>}
    </>
  );
}
