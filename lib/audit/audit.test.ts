import { expect, test } from 'vitest';
import { db } from '@/db/connection';
import { useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { listAudit, listAuditActions } from './list-audit';
import { recordAudit } from './record-audit';

useDatabase();

const subjects = async (query) => (await listAudit({ limit: 10, ...query })).entries.map(({ subject }) => subject);

test('entries are paged newest first, filtered, and searched as plain text', async () => {
  await recordAudit(COMMAND_LINE, { action: 'Saved map', subject: 'sys_user' });
  await recordAudit(COMMAND_LINE, { action: 'Saved map', subject: 'sys user', detail: { version: 42 } });
  await recordAudit(COMMAND_LINE, { action: 'Loaded file', subject: 'hr.csv', detail: '100% of rows' });

  expect(await listAudit({ limit: 2 })).toMatchObject({
    hasMore: true,
    entries: [{ subject: 'hr.csv' }, { subject: 'sys user' }],
  });
  expect(await listAudit({ limit: 2, offset: 1 })).toMatchObject({ hasMore: false });
  expect(await subjects({ search: 'SYS_' })).toEqual(['sys_user']);
  expect(await subjects({ search: '%' })).toEqual(['hr.csv']);
  expect(await subjects({ action: 'Saved map', search: '42' })).toEqual(['sys user']);
  expect(await subjects({ exceptAction: 'Saved map' })).toEqual(['hr.csv']);
  expect(await listAuditActions()).toEqual(['Loaded file', 'Saved map']);
});

test('an entry is rolled back with its operation', async () => {
  const failing = db().transaction(async (tx) => {
    await recordAudit(COMMAND_LINE, { action: 'Deleted map', subject: 'never' }, tx);
    throw new Error('refused');
  });
  await expect(failing).rejects.toThrow('refused');
  expect(await subjects({ search: 'never' })).toEqual([]);
});
