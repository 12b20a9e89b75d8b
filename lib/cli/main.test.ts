import { describe, expect, test } from 'vitest';
import { freePort } from '@/lib/cluster/free-port';
import { COMMANDS } from './commands';
import { spawnRowgate } from './testing/rowgate-process';

const rowgate = (...args) => spawnRowgate(args).ended;

test('--help shows every command with all of its options', async () => {
  const { status, stdout } = await rowgate('--help');
  expect(status).toBe(0);
  for (const [name, { load }] of Object.entries(COMMANDS)) {
    const section = stdout.split('\n\n').find((text) => text.startsWith(`rowgate ${name} `));
    for (const option of [...Object.keys((await load()).default.options), 'help'])
      expect(section).toContain(`--${option}`);
  }
});

test("a command's help needs none of its arguments", async () => {
  expect(await rowgate('import', '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^rowgate import FILE --map/),
  });
});

describe('wrong usage ends with status 2 and names the mistake', () => {
  test.each([
    [[], 'Name a command'],
    [['constructor'], 'no command "constructor"'],
    [['import'], 'Missing FILE and --map'],
    [['import', 'a.csv', '--map'], '--map'],
    [['peek', 'a.csv', 'b.csv'], 'Unexpected argument "b.csv"'],
    [['peek', 'a.csv', '--colour'], "Unknown option '--colour'"],
    [['peek', 'a.csv', '--header-row', 'two'], '--header-row takes a whole number'],
    [['start', '--port', '70000'], 'from 1 to 65535'],
  ])('%j', async (args, mistake) => {
    expect(await rowgate(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(mistake) });
  });
});

test('under --json, a failure is one object with the usual keys', async () => {
  const [usage, missing] = await Promise.all([rowgate('import', '--json'), rowgate('peek', 'absent.csv', '--json')]);
  expect(usage.status).toBe(2);
  expect(JSON.parse(usage.stdout)).toMatchObject({
    status: 'failed',
    run: null,
    message: expect.stringContaining('FILE'),
  });
  expect(missing.status).toBe(1);
  expect(JSON.parse(missing.stdout)).toEqual({
    status: 'failed',
    columns: [],
    rows: [],
    message: expect.stringContaining('absent.csv'),
  });
});

test('a database that cannot be reached is named as the cause, without its password', async () => {
  const DATABASE_URL = `postgres://loader:hunter2@127.0.0.1:${await freePort()}/hr`;
  const { status, stderr } = await spawnRowgate(['worker'], { DATABASE_URL }).ended;
  expect(status).toBe(1);
  expect(stderr).toMatch(/DATABASE_URL cannot be used: .*ECONNREFUSED/);
  expect(stderr).not.toContain('hunter2');
});
