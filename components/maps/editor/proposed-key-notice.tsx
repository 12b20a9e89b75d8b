import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import { isSameJson } from '@/lib/maps/map-file';
import type { MapDefinition } from '@/lib/maps/schema';

interface ProposedKeyNoticeProps {
  saved: MapDefinition;
  proposed: MapDefinition;
  readOnly: boolean;
  dirty: boolean;
}

const keyOf = ({ fields }: MapDefinition) =>
  fields.flatMap((field) => (field.coalesce ? field.target : [])).join(' + ');

export function ProposedKeyNotice({ saved, proposed, readOnly, dirty }: ProposedKeyNoticeProps): ReactNode {
  if (isSameJson(saved, proposed)) return null;
  const [was, is] = [keyOf(saved), keyOf(proposed)];
  const change = was === is ? `compare ${is} without regard to case` : `match on ${is}${was && ` instead of ${was}`}`;
  if (readOnly)
    return (
      <Notice title={`This map should ${change}.`}>
        Send this page’s address to an admin: it opens with that change made.
      </Notice>
    );
  return (
    dirty && (
      <Notice title={`Changed to ${change}. Not saved yet.`}>
        {proposed.fallbackKeys.includes(was) && `${was} is still tried where ${is} finds nothing. `}
        Check the preview, then save.
      </Notice>
    )
  );
}
