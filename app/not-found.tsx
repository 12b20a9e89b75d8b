import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { DeadEnd } from '@/components/shell/dead-end';

export default function NotFound(): ReactNode {
  return (
    <DeadEnd icon={<SearchX />} title="There is nothing here">
      It may have been deleted, or the address may be mistyped.
    </DeadEnd>
  );
}
