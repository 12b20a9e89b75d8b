import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { crc32, createDeflateRaw } from 'node:zlib';

export type Content = string | Buffer | Iterable<string>;

/** A zip archive. Content may come in pieces, so that a large file is never held unpacked. */
export async function zip(files: Record<string, Content>, flags = 0): Promise<Buffer> {
  const body: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    let checksum = 0;
    let size = 0;
    function* measured() {
      for (const piece of typeof content === 'string' || Buffer.isBuffer(content) ? [content] : content) {
        const bytes = Buffer.from(piece);
        if (bytes.length > 0) checksum = crc32(bytes, checksum);
        size += bytes.length;
        yield bytes;
      }
    }
    const packed = await buffer(Readable.from(measured()).pipe(createDeflateRaw({ level: 1 })));
    const name = Buffer.from(path);
    const common = Buffer.concat([
      u16(20, flags | 0x800, 8, 0, 33),
      u32(checksum, packed.length, size),
      u16(name.length, 0),
    ]);
    const entry = Buffer.concat([u32(0x04034b50), common, name, packed]);
    directory.push(u32(0x02014b50), u16(20), common, u16(0, 0, 0), u32(0, offset), name);
    body.push(entry);
    offset += entry.length;
  }
  const listing = Buffer.concat(directory);
  return Buffer.concat([
    ...body,
    listing,
    u32(0x06054b50),
    u16(0, 0, body.length, body.length),
    u32(listing.length, offset),
    u16(0),
  ]);
}

const u16 = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer);
const u32 = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
