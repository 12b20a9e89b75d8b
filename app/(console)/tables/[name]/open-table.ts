import { cache } from 'react';
import { orNotFound } from '@/app/_lib/or-not-found';
import { requireActor } from '@/app/_lib/require-actor';
import { can, type Permission } from '@/lib/auth/actor';
import { loadCatalog } from '@/lib/targets/catalog';
import { findTable } from '@/lib/targets/find-table';
import type { Catalog, TargetTable } from '@/lib/targets/types';

export interface TablePageProps {
  params: Promise<{ name: string }>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

interface OpenTable {
  catalog: Catalog;
  table: TargetTable;
  isAdmin: boolean;
  /** An admin, on a table that is registered rather than only referred to. */
  canChange: boolean;
}

const requestCatalog = cache(() => loadCatalog());

/** Checks the caller, then finds the table that the address names. */
export async function openTable(params: TablePageProps['params'], permission: Permission = 'read'): Promise<OpenTable> {
  const isAdmin = can(await requireActor(permission), 'manage');
  const catalog = await requestCatalog();
  const table = await orNotFound(params.then(({ name }) => findTable(catalog, decodeURIComponent(name))));
  return { catalog, table, isAdmin, canChange: isAdmin && table.registrationId !== null };
}
