import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';

/** A screen's padding and vertical rhythm. `narrow` suits a form. */
export function Page({ narrow, children }: { narrow?: boolean; children: ReactNode }): ReactNode {
  return <div className={clsx('flex w-full flex-col gap-5 p-4 md:p-6', narrow && 'mx-auto max-w-3xl')}>{children}</div>;
}

interface PageHeaderProps {
  title: ReactNode;
  /** The pages above this one. */
  breadcrumbs?: { label: string; href: string }[];
  badge?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
}

export function PageHeader({ title, breadcrumbs, badge, description, actions }: PageHeaderProps): ReactNode {
  return (
    <header>
      {breadcrumbs && (
        <nav aria-label="Breadcrumb" className="mb-1 flex items-center gap-1 text-muted text-xs">
          {breadcrumbs.map(({ label, href }) => (
            <span key={href} className="flex min-w-0 items-center gap-1">
              <Link href={href} className="truncate hover:text-ink">
                {label}
              </Link>
              <ChevronRight className="size-3" />
            </span>
          ))}
        </nav>
      )}
      <div className="flex flex-wrap items-start gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-64">
          <div className="flex min-h-8 items-center gap-2.5">
            <h1 className="truncate font-semibold text-xl tracking-tight">{title}</h1>
            {badge}
          </div>
          {description && <div className="text-muted">{description}</div>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
    </header>
  );
}
