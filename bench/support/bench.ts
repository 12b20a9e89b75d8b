import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { closeDatabase } from '@/db/connection';
import { migrateDatabase } from '@/db/migrate';
import { ensurePrograms } from '@/lib/cluster/ensure-programs';
import { leaseCluster } from '@/lib/cluster/private-cluster';
import type { MapInput } from '@/lib/maps/schema';
import { packagePath } from '@/lib/package-root';

const run = promisify(execFile);

export interface Settings {
  /** Left out, each benchmark's own sizes. */
  rows?: number;
  repeat: number;
}

export interface Measured {
  seconds: number;
  /** The process's peak resident memory. */
  megabytes: number;
  /** What the command printed under `--json`. */
  answer: Record<string, unknown>;
}

export type Benchmark = (bench: Bench) => Promise<void>;

/** A scratch folder and a migrated private PostgreSQL, which DATABASE_URL names. */
export class Bench {
  constructor(
    readonly settings: Settings,
    private readonly folder: string,
  ) {}

  path(name: string): string {
    return join(this.folder, name);
  }

  async psql(script: string): Promise<string[]> {
    writeFileSync(this.path('script.sql'), script);
    const options = [
      '-XqAt',
      '-v',
      'ON_ERROR_STOP=1',
      '-f',
      this.path('script.sql'),
      process.env.DATABASE_URL as string,
    ];
    const { stdout } = await run(join(ensurePrograms(this.folder), 'psql'), options);
    return stdout.split('\n').slice(0, -1);
  }

  /** Times `work` on a database that has no earlier writes left to finish. */
  async seconds(work: () => Promise<unknown>): Promise<number> {
    await this.psql('vacuum analyze; checkpoint');
    const began = performance.now();
    await work();
    return (performance.now() - began) / 1000;
  }

  /** Times the command line, start-up included. Skipped and error rows (status 4) are no failure. */
  async rowgate(...args: string[]): Promise<Measured> {
    const report = this.path('peak-memory');
    const probe = `process.on('exit', () => fs.writeFileSync(${JSON.stringify(report)}, String(process.resourceUsage().maxRSS)))`;
    const preload = `data:text/javascript,${encodeURIComponent(`import fs from 'node:fs'; ${probe}`)}`;
    let stdout = '';
    const seconds = await this.seconds(async () => {
      const command = ['--import', preload, packagePath('bin', 'rowgate.mjs'), ...args, '--json'];
      ({ stdout } = await run(process.execPath, command, { maxBuffer: Infinity }).catch((error) => {
        if (error.code === 4) return error;
        throw new Error(`rowgate ${args[0]} ended with status ${error.code}: ${error.stdout}${error.stderr}`);
      }));
    });
    return { seconds, megabytes: Number(readFileSync(report, 'utf8')) / 1024, answer: JSON.parse(stdout) };
  }

  import(file: string, map: MapInput, ...flags: string[]): Promise<Measured> {
    writeFileSync(this.path('map.json'), JSON.stringify(map));
    return this.rowgate('import', file, '--map', this.path('map.json'), ...flags);
  }
}

export async function withBench(settings: Settings, benchmark: Benchmark): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'rowgate-bench-'));
  const lease = await leaseCluster(folder);
  process.env.DATABASE_URL = lease.url;
  try {
    await migrateDatabase();
    await benchmark(new Bench(settings, folder));
  } finally {
    await closeDatabase();
    await lease.release();
    rmSync(folder, { recursive: true });
  }
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
