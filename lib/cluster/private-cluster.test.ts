import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { spawnRowgate, spawnWorker } from '@/lib/cli/testing/rowgate-process';
import { leaseCluster } from './private-cluster';

// Only its owner can enter a temporary folder, so under root the server's user cannot.
const parent = mkdtempSync(join(tmpdir(), 'rowgate-cluster-'));
const home = join(parent, 'data folder');
const pidFile = join(home, 'postgresql', 'data', 'postmaster.pid');
const privately = { ROWGATE_HOME: home, DATABASE_URL: undefined };

afterAll(() => rmSync(parent, { recursive: true }));

async function query(url, statement) {
  const sql = postgres(url, { max: 1 });
  return (
    await sql
      .unsafe(statement)
      .values()
      .finally(() => sql.end())
  ).flat();
}

test('processes that make the cluster at the same moment share it, and the last to leave stops it', async () => {
  const [first, second] = await Promise.all([spawnWorker(privately), spawnWorker(privately)]);
  const url = readFileSync(join(home, 'database-url'), 'utf8');
  await query(url, "create table kept as select 'still here' as note");
  expect((await first.stop()).status).toBe(0);
  expect(await query(url, 'table kept')).toEqual(['still here']);
  expect((await second.stop('SIGTERM')).status).toBe(0);
  expect(existsSync(pidFile)).toBe(false);
});

test('the data and the address are the same next time, on loopback and behind a password', async () => {
  const url = readFileSync(join(home, 'database-url'), 'utf8');
  const lease = await leaseCluster(home);
  onTestFinished(lease.release);
  expect(lease.url).toBe(url);
  expect(await query(url, 'table kept')).toEqual(['still here']);
  expect(await query(url, 'show listen_addresses')).toEqual(['127.0.0.1']);
  await expect(query(url.replace(/:\w+@/, ':wrong@'), 'select 1')).rejects.toThrow(/password/);
  expect(statSync(join(home, 'database-url')).mode & 0o077).toBe(0);
});

test('it moves to another port when its own is taken', async () => {
  const { port } = new URL(readFileSync(join(home, 'database-url'), 'utf8'));
  const squatter = createServer().listen(Number(port), '127.0.0.1');
  await once(squatter, 'listening');
  onTestFinished(() => void squatter.close());
  const lease = await leaseCluster(home);
  onTestFinished(lease.release);
  expect(new URL(lease.url).port).not.toBe(port);
  expect(await query(lease.url, 'table kept')).toEqual(['still here']);
});

test('a server left by a killed process is adopted, then stopped', async () => {
  await (await spawnWorker(privately)).stop('SIGKILL');
  expect(existsSync(pidFile)).toBe(true);
  await (await leaseCluster(home)).release();
  expect(existsSync(pidFile)).toBe(false);
});

test("a stale pid file that names another program's process is no obstacle", async () => {
  const before = await leaseCluster(home);
  const [, ...rest] = readFileSync(pidFile, 'utf8').split('\n');
  const { uid, gid } = statSync(pidFile);
  await before.release();
  const bystander = spawn('sleep', ['600'], { uid, gid, cwd: '/' });
  onTestFinished(() => void bystander.kill());
  writeFileSync(pidFile, [bystander.pid, ...rest].join('\n'), { mode: 0o644 });

  const lease = await leaseCluster(home);
  onTestFinished(lease.release);
  expect(await query(lease.url, 'table kept')).toEqual(['still here']);
  expect(bystander.signalCode).toBeNull();
});

test('a server that dies while in use is started again', async () => {
  const lease = await leaseCluster(home);
  onTestFinished(lease.release);
  const pid = () => Number.parseInt(readFileSync(pidFile, 'utf8'), 10);
  const killed = pid();
  process.kill(killed, 'SIGKILL');
  await vi.waitFor(async () => expect(await query(lease.url, 'table kept')).toEqual(['still here']), {
    timeout: 60_000,
    interval: 500,
  });
  expect(pid()).not.toBe(killed);
});

test('data that no installed version can read is refused, with the command that installs one', async () => {
  const versionFile = join(home, 'postgresql', 'data', 'PG_VERSION');
  writeFileSync(versionFile, '99\n');
  const { status, stderr } = await spawnRowgate(['worker'], { ...privately, PATH: '' }).ended;
  expect(status).toBe(1);
  expect(stderr).toMatch(/PostgreSQL 99, which wrote the data in .*install it with:\s+(sudo|brew) .*99/s);
});
