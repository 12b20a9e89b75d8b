import Link from 'next/link';
import type { ReactNode } from 'react';
import type { AuditEntry } from '@/lib/audit/list-audit';

export function AuditSubject({ entry: { subject, link } }: { entry: AuditEntry }): ReactNode {
  return link ? (
    <Link href={link} prefetch={false} className="link">
      {subject}
    </Link>
  ) : (
    subject
  );
}
