'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { registerTableAction } from '@/app/(console)/tables/actions';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Input } from '@/components/ui/input';
import { useAction } from '@/components/ui/use-action';
import type { DatabaseTable } from '@/lib/targets/database-tables';
import { tableHref } from '@/lib/targets/table-names';

const SHOWN = 100;

export function RegisterButton({ table }: { table: string }): ReactNode {
  const router = useRouter();
  const { run, pending } = useAction(registerTableAction, {
    success: `Registered ${table}.`,
    onSuccess: (name) => router.push(tableHref(name)),
  });
  return (
    <Button size="sm" aria-label={`Register ${table}`} pending={pending} onClick={() => run({ table })}>
      Register
    </Button>
  );
}

export function RegisterDialog({ tables }: { tables: DatabaseTable[] }): ReactNode {
  const [search, setSearch] = useState('');
  const found = tables
    .filter((table) => table.name.toLowerCase().includes(search.trim().toLowerCase()))
    .sort((a, b) => Number(a.obstacle !== null) - Number(b.obstacle !== null));
  return (
    <Dialog
      wide
      title="Register a table"
      description="Maps and scripts can then reach it and the tables that it refers to, and everyone here can read them. The table itself is not changed."
      trigger={<Button>Register a table</Button>}
    >
      {tables.length > 0 && (
        <Input
          type="search"
          aria-label="Find a table"
          placeholder="Find a table"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      {found.length === 0 ? (
        <p className="rounded-lg border border-dashed p-6 text-center text-muted">
          {tables.length > 0
            ? 'No table has that in its name.'
            : 'The database has no other tables. Make a new one, or set DATABASE_URL to the database that has yours.'}
        </p>
      ) : (
        <ul className="max-h-96 divide-y overflow-y-auto rounded-lg border">
          {found.slice(0, SHOWN).map(({ name, obstacle }) => (
            <li key={name} className="flex min-h-10 items-center gap-4 px-3 py-1.5">
              <div className="wrap-anywhere min-w-0 flex-1">
                <p className="font-mono text-xs">{name}</p>
                {obstacle && <p className="text-muted text-xs">{obstacle}</p>}
              </div>
              {!obstacle && <RegisterButton table={name} />}
            </li>
          ))}
          {found.length > SHOWN && <li className="px-3 py-2 text-muted">Type part of a name to see the others.</li>}
        </ul>
      )}
    </Dialog>
  );
}
