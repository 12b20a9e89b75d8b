import { receiveMessageOnPort } from 'node:worker_threads';
import type { BlockingSession, Pending } from '@/lib/targets/records/session';
import { type HostCalls, type HostStreams, type Line, type Reply, type Request, unwrap } from './protocol';

/** The engine's end of the line: calls that block until the other thread answers. */
export class HostLink {
  private lastId = 0;
  private readonly replies = new Map<number, Reply>();

  constructor(private readonly line: Line) {}

  start<Name extends keyof HostCalls>(
    name: Name,
    ...args: Parameters<HostCalls[Name]>
  ): Pending<ReturnType<HostCalls[Name]>> {
    return this.send({ name, args });
  }

  /** The next piece is fetched while the caller works on this one. */
  *stream<Name extends keyof HostStreams>(
    name: Name,
    ...args: Parameters<HostStreams[Name]>
  ): Generator<ReturnType<HostStreams[Name]>> {
    const stream = this.lastId + 1;
    const ask = () => this.send<IteratorResult<ReturnType<HostStreams[Name]>>>({ name, args, stream });
    for (let piece = ask().wait(); !piece.done; ) {
      const next = ask();
      yield piece.value;
      piece = next.wait();
    }
  }

  session(): BlockingSession {
    return {
      query: (sql, parameters) => this.start('query', sql, parameters).wait(),
      startQuery: (sql, parameters) => this.start('query', sql, parameters),
      attempt: (statements) => this.start('attempt', statements),
      queryAside: (sql) => this.start('queryAside', sql),
      copyOut: (sql) => asBuffers(this.stream('copyOut', sql)),
    };
  }

  private send<T>(request: Omit<Request, 'id'>): Pending<T> {
    const id = ++this.lastId;
    this.line.port.postMessage({ id, ...request });
    return { wait: () => unwrap(this.receive(id)) as T };
  }

  private receive(id: number): Reply {
    const { port, bell } = this.line;
    for (;;) {
      const reply = this.replies.get(id);
      if (reply) {
        this.replies.delete(id);
        return reply;
      }
      const rings = Atomics.load(bell, 0);
      const message: Reply | undefined = receiveMessageOnPort(port)?.message;
      if (message) this.replies.set(message.id, message);
      else Atomics.wait(bell, 0, rings);
    }
  }
}

// A Buffer crosses between threads as a plain Uint8Array.
function* asBuffers(pieces: Iterable<Uint8Array>): Generator<Buffer> {
  for (const piece of pieces) yield Buffer.from(piece.buffer, piece.byteOffset, piece.length);
}
