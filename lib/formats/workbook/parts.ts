import { posix } from 'node:path';
import { SaxesParser } from 'saxes';
import { checkNesting, checkRowLength } from '../limits';
import { damaged } from '../packing/inflate';
import { decode } from '../text/open-text';
import type { ByteStream } from '../types';
import { localName } from '../xml/local-name';

export type Attributes = Record<string, string | undefined>;

/** Names come without their namespace prefix. */
export interface PartHandler {
  open(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

export interface Relationship {
  id: string;
  /** The last word of its type, such as `worksheet`. */
  kind: string;
  path: string;
}

/** The XML files inside an .xlsx file. */
export class Parts {
  private readonly files: Map<string, ByteStream>;

  constructor(
    readonly name: string,
    files: ByteStream[],
  ) {
    this.files = new Map(files.map((file) => [file.name.toLowerCase(), file]));
  }

  has(path: string): boolean {
    return this.files.has(path.toLowerCase());
  }

  /** Feeds a part to the handler, and pauses after each piece. */
  async *stream(path: string, handler: PartHandler): AsyncIterable<void> {
    const file = this.files.get(path.toLowerCase());
    if (!file) throw damaged(this.name, `it lacks ${path}`);
    const parser = new SaxesParser();
    let depth = 0;
    let sinceTag = 0;
    parser.on('error', (error) => {
      throw damaged(this.name, `${path}:${error.message}`);
    });
    parser.on('opentag', ({ name, attributes }) => {
      checkNesting(++depth, parser.line);
      sinceTag = 0;
      handler.open(localName(name), attributes);
    });
    parser.on('closetag', ({ name }) => {
      depth--;
      handler.close?.(localName(name));
    });
    if (handler.text) for (const event of ['text', 'cdata'] as const) parser.on(event, (text) => handler.text?.(text));
    for await (const piece of decode(file, 'utf-8')) {
      sinceTag += piece.length;
      checkRowLength(sinceTag, parser.line, `It is in the workbook's ${path}.`);
      parser.write(piece);
      yield;
    }
    parser.close();
  }

  async read(path: string, handler: PartHandler): Promise<void> {
    for await (const _ of this.stream(path, handler));
  }

  /** The parts that a part points to. Those of the package itself belong to the empty path. */
  async relationships(owner: string): Promise<Relationship[]> {
    const folder = posix.dirname(owner);
    const path = posix.join(folder, '_rels', `${posix.basename(owner)}.rels`);
    const found: Relationship[] = [];
    if (!this.has(path)) return found;
    await this.read(path, {
      open(name, { Id = '', Type = '', Target = '' }) {
        if (name !== 'Relationship') return;
        const target = posix.resolve('/', folder, Target.replaceAll('\\', '/')).slice(1);
        found.push({ id: Id, kind: posix.basename(Type), path: target });
      },
    });
    return found;
  }
}

export function isOn(attribute: string | undefined): boolean {
  return attribute === '1' || attribute === 'true';
}
