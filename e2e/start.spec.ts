import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawnRowgate } from '@/lib/cli/testing/rowgate-process';
import { freePort } from '@/lib/cluster/free-port';
import { expect, expectAccessible, PASSWORD, test, USERS } from './support/test';

test('a private install keeps its data over a restart, and leaves nothing running', async ({ page }) => {
  const home = mkdtempSync(join(tmpdir(), 'rowgate-home-'));
  const port = await freePort();
  const started = [];
  function start() {
    started.push(spawnRowgate(['start', '--port', String(port)], { ROWGATE_HOME: home, DATABASE_URL: undefined }));
    return started.at(-1);
  }
  try {
    const first = start();
    const [link] = await first.printed(/http\S+\/setup\S+/);
    await page.goto(link);
    await page.getByLabel('Name').fill(USERS.admin.name);
    await page.getByLabel('Email').fill(USERS.admin.email);
    await page.getByLabel('Password').fill(PASSWORD);
    await page.getByRole('button', { name: 'Create admin' }).click();
    await expect(page.getByRole('button', { name: USERS.admin.name })).toBeVisible();

    expect(await start().ended).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`already running at http://127.0.0.1:${port}`),
    });

    const databasePort = Number(new URL(readFileSync(join(home, 'database-url'), 'utf8')).port);
    expect((await first.stop()).status).toBe(0);
    expect(existsSync(join(home, 'postgresql', 'data', 'postmaster.pid'))).toBe(false);
    expect([await freePort(port), await freePort(databasePort)]).toEqual([port, databasePort]);

    const second = start();
    await second.printed(/Ctrl-C/);
    expect(second.output.stdout).not.toContain('/setup');
    await page.reload();
    await expect(page.getByRole('button', { name: USERS.admin.name })).toBeVisible();
  } finally {
    await Promise.all(started.map((server) => server.stop()));
    rmSync(home, { recursive: true });
  }
});

test('a port that another program has is refused by name', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const { port } = other.address();
  const { status, stderr } = await spawnRowgate(['start', '--port', String(port)]).ended;
  other.close();
  expect(status).toBe(1);
  expect(stderr).toContain(`Port ${port} is in use`);
});

test('each role can sign in to a new install', async ({ page, signIn }) => {
  for (const [role, { name }] of Object.entries(USERS)) {
    await signIn(role);
    await expect(page.getByRole('button', { name })).toBeVisible();
  }
  await expectAccessible(page);
});
