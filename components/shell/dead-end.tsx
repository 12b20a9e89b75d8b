import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';

interface DeadEndProps {
  icon: ReactNode;
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

/** A whole page that says why the one asked for cannot be shown. */
export function DeadEnd({ icon, title, action, children }: DeadEndProps): ReactNode {
  return (
    <div className="pt-[18vh]">
      <h1 className="sr-only">{title}</h1>
      <EmptyState
        icon={icon}
        title={title}
        actions={
          <>
            {action}
            <LinkButton href="/">Go to the overview</LinkButton>
          </>
        }
      >
        {children}
      </EmptyState>
    </div>
  );
}
