import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { RowgateError } from '@/lib/errors';
import { packagePath } from '@/lib/package-root';
import { startWatchdog } from '@/lib/scripts/sandbox/watchdog';
import type { RowBatch } from '@/lib/staging/types';
import { numberCell } from '../number-cell';
import { splitLines } from '../text/lines';
import type { TextFile } from '../text/open-text';
import { type Field, NamedRows } from '../tree/named-rows';
import type { OpenedFile, ReadRequest } from '../types';
import type { ParsedRow, ParseReply, ParseRequest } from './wire';

export function toFields(fields: ParsedRow['fields']): Field[] {
  return fields.map(([label, value]) => [
    label,
    typeof value !== 'string' && value.type === 'number' ? numberCell(value.text) : value,
  ]);
}

/** ServiceNow's "parse by script". The sandbox blocks its thread, so it gets one of its own. */
export function openScript(text: TextFile, { script, knownColumns }: ReadRequest): OpenedFile {
  if (!script) {
    throw new RowgateError(
      'invalid',
      'The format is "Parsed by script", but there is no script. Add a parsing script.',
    );
  }
  const rows = new NamedRows(knownColumns);
  const notes: string[] = [];

  async function* batches(): AsyncIterable<RowBatch> {
    const { clock, signal, stop } = startWatchdog();
    const thread = new Worker(packagePath('dist', 'parse-lines.thread.js'), { workerData: { script, clock } });
    const replies = on(thread, 'message', { signal }) as AsyncIterableIterator<[ParseReply]>;
    let firstLine = 1;
    let loggedCount = 0;
    try {
      for await (const lines of splitLines(text.read())) {
        while (lines.length > 0) {
          thread.postMessage({ lines, firstLine } satisfies ParseRequest);
          const [reply]: [ParseReply] = (await replies.next()).value;
          if ('failure' in reply) throw new RowgateError('invalid', reply.failure);
          for (const { fields, line } of reply.rows) rows.add(toFields(fields), line);
          notes.push(...reply.logged.slice(loggedCount).map((message) => `The script logged: ${message}`));
          loggedCount = reply.logged.length;
          lines.splice(0, reply.parsed);
          firstLine += reply.parsed;
          yield* rows.take();
        }
      }
    } catch (error) {
      throw signal.aborted ? signal.reason : error;
    } finally {
      stop();
      await thread.terminate();
    }
  }

  return {
    reading: { format: 'script', encoding: text.encoding, notes },
    positional: false,
    columns: rows.columns,
    batches: batches(),
  };
}
