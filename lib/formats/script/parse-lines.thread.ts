import { on } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { isRowgateError } from '@/lib/errors';
import { standardHost } from '@/lib/scripts/glide/standard-host';
import { TIME_LIMITS } from '@/lib/scripts/sandbox/limits';
import { openSandbox } from '@/lib/scripts/sandbox/sandbox';
import { reportCallsTo } from '@/lib/scripts/sandbox/watchdog';
import { EMPTY_LIBRARY } from '@/lib/scripts/types';
import type { ParsedRow, ParseLineGuest, ParseReply, ParseRequest } from './wire';

const LOGGED_LINES = 10;
const LOGGED_CHARACTERS = 300;
/** A reply is sent by then, so that a preview of a slow or prolific script need not wait for all of its lines. */
const REPLY_MS = 100;

const port = parentPort as MessagePort;
const requests = on(port, 'message') as AsyncIterable<[ParseRequest]>;
const logged: string[] = [];
const log = (_level: string, _script: string, message: string) => {
  if (logged.length < LOGGED_LINES) logged.push(message.slice(0, LOGGED_CHARACTERS));
};
const sandbox = await openSandbox<ParseLineGuest>(
  'parse-line',
  standardHost({ library: EMPTY_LIBRARY, timeZone: 'UTC', log }),
);
reportCallsTo(workerData.clock);
let line = 0;

function parse({ lines, firstLine }: ParseRequest): ParseReply {
  const rows: ParsedRow[] = [];
  const deadline = performance.now() + REPLY_MS;
  let parsed = 0;
  do {
    line = firstLine + parsed;
    for (const fields of sandbox.call(TIME_LIMITS.row, 'parse', lines[parsed], line)) rows.push({ line, fields });
  } while (++parsed < lines.length && performance.now() < deadline);
  return { rows, parsed, logged };
}

try {
  sandbox.call(TIME_LIMITS.row, 'load', workerData.script);
  for await (const [request] of requests) port.postMessage(parse(request));
} catch (error) {
  if (!isRowgateError(error)) throw error;
  const failure = line > 0 ? `Line ${line} of the file could not be parsed. ${error.message}` : error.message;
  port.postMessage({ failure } satisfies ParseReply);
}
