import { finished } from 'node:stream/promises';
import type { ISql, ReservedSql } from 'postgres';
import { rawSql } from '@/db/connection';
import { isPostgresError } from '@/db/postgres-error';
import { RowgateError } from '@/lib/errors';
import {
  type Attempt,
  COUNT_MISMATCH,
  type Parameter,
  type Refusal,
  type Statement,
} from '@/lib/targets/records/session';
import type { Value } from '@/lib/targets/types';

const PIECE_BYTES = 512 * 1024;

/** A table can grow from nothing during a run, so no plan made for it earlier is kept. */
export const PLAN_FOR_READS = 'set local plan_cache_mode = force_custom_plan; set local enable_seqscan to default';
/**
 * Foreign keys are checked a row at a time, and would be planned anew for each. Going by index is right at any size,
 * and also makes an update take its records in the order given.
 */
const PLAN_FOR_WRITES = 'set local plan_cache_mode = auto; set local enable_seqscan = off';

function explain(error: unknown): never {
  throw isPostgresError(error) ? new RowgateError('aborted', `PostgreSQL stopped the run: ${error.message}.`) : error;
}

function send(sql: ISql, text: string, parameters?: Parameter[]) {
  return sql
    .unsafe<Value[][]>(text, parameters, { prepare: parameters !== undefined })
    .values()
    .execute();
}

/** Serves the engine's statements on the run's connection, one after another. */
export class EngineTransaction {
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly sql: ReservedSql) {}

  query = (text: string, parameters?: Parameter[]): Promise<Value[][]> =>
    this.inTurn(async () => [...(await send(this.sql, text, parameters).catch(explain))] as Value[][]);

  queryAside = async (text: string): Promise<Value[][]> =>
    [...(await send(rawSql(), text).catch(explain))] as Value[][];

  attempt = (statements: Statement[]): Promise<Attempt> => this.inTurn(() => this.allOrNone(statements));

  async *copyOut(text: string): AsyncGenerator<Buffer> {
    await this.settled();
    let lines: Buffer[] = [];
    let bytes = 0;
    try {
      for await (const chunk of await this.sql.unsafe(text).readable()) {
        lines.push(chunk);
        bytes += chunk.length;
        if (bytes < PIECE_BYTES) continue;
        const joined = Buffer.concat(lines, bytes);
        const end = joined.lastIndexOf('\n') + 1;
        lines = [joined.subarray(end)];
        bytes -= end;
        yield joined.subarray(0, end);
      }
    } catch (error) {
      explain(error);
    }
    yield Buffer.concat(lines, bytes);
  }

  /** Resolves once the connection is free. */
  async settled(): Promise<void> {
    await this.last;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.last.then(work);
    this.last = result.catch(() => {});
    return result;
  }

  private async allOrNone(statements: Statement[]): Promise<Attempt> {
    // These go out with the first statement, or with whatever follows the last; if one fails, so does that.
    const isWriting = statements.some(({ expectedCount }) => expectedCount !== undefined);
    this.sendAhead(`savepoint attempt; ${isWriting ? PLAN_FOR_WRITES : ''}`);
    let rows: Value[][] = [];
    for (const [at, statement] of statements.entries()) {
      const result = await this.run(statement).catch(toRefusal);
      const refusal = 'code' in result ? result : countRefusal(statement, result.count);
      if (refusal) {
        await send(this.sql, 'rollback to attempt; release attempt');
        return { refusal: { ...refusal, statement: at } };
      }
      if ('rows' in result) rows = rows.concat(result.rows);
    }
    this.sendAhead(`release attempt; ${isWriting ? PLAN_FOR_READS : ''}`);
    return { rows };
  }

  private async run({ sql: text, parameters, copy }: Statement): Promise<{ rows: Value[][]; count: number }> {
    if (copy !== undefined) {
      const input = await this.sql.unsafe(text).writable();
      input.write(copy);
      await finished(input.end('\n'));
      return { rows: [], count: (input as typeof input & { count: number }).count };
    }
    const result = await send(this.sql, text, parameters);
    return { rows: [...result] as Value[][], count: result.count };
  }

  private sendAhead(text: string): void {
    send(this.sql, text).catch(() => {});
  }
}

function toRefusal(error: unknown): Omit<Refusal, 'statement'> {
  if (!isPostgresError(error)) throw error;
  const { code, message, detail, where, constraint_name: constraint, column_name: column } = error;
  return { code, message, detail, where, constraint, column };
}

function countRefusal({ expectedCount }: Statement, count: number): Omit<Refusal, 'statement'> | null {
  return expectedCount === undefined || expectedCount === count ? null : { code: COUNT_MISMATCH, message: '' };
}
