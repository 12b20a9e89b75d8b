import { buffer } from 'node:stream/consumers';
import { crc32, createInflateRaw } from 'node:zlib';
import yauzl from 'yauzl';
import { isRowgateError, messageOf, RowgateError } from '@/lib/errors';
import { countText, LIMITS } from '../limits';
import type { ByteStream, FileSource } from '../types';
import { checkUnpackedSize, damaged, INFLATED_CHUNK, inflate } from './inflate';

const STORED = 0;
const WINDOW_BYTES = 2 ** 17;

/** Serves the directory's many small reads from one window, as each read of an upload is a query. */
class DirectoryReader extends yauzl.RandomAccessReader {
  private window: Buffer = Buffer.alloc(0);
  private start = 0;

  constructor(private readonly source: FileSource) {
    super();
  }

  override read(target: Buffer, offset: number, length: number, position: number, done: (error: Error | null) => void) {
    this.copy(target.subarray(offset, offset + length), position).then(() => done(null), done);
  }

  private async copy(target: Buffer, position: number): Promise<void> {
    const end = position + target.length;
    if (end > this.source.size) throw new Error('it ends too soon');
    if (position < this.start || end > this.start + this.window.length) {
      this.window = await buffer(this.source.read(position, Math.min(end + WINDOW_BYTES, this.source.size)));
      this.start = position;
    }
    this.window.copy(target, 0, position - this.start);
  }
}

/** The files in a zip archive, each named by its path there. */
export async function listZip(source: FileSource): Promise<ByteStream[]> {
  const explain = (error: unknown): never => {
    throw isRowgateError(error) ? error : damaged(source.name, messageOf(error).split('. ')[0]);
  };
  const reader = new DirectoryReader(source);
  const zip = await yauzl.fromRandomAccessReaderPromise(reader, source.size, { autoClose: false }).catch(explain);
  if (zip.entryCount > LIMITS.archiveEntries) {
    throw new RowgateError(
      'limit',
      `${source.name} holds more than ${countText(LIMITS.archiveEntries)} files, which is the limit. Zip only the file to load.`,
    );
  }

  async function* read(entry: yauzl.Entry): AsyncIterable<Buffer> {
    if (!entry.canDecodeFileData()) {
      const cause = entry.isEncrypted() ? 'is protected by a password' : 'is packed by a method other than Deflate';
      throw new RowgateError('invalid', `${source.name} ${cause}. Unpack it, and load the file inside.`);
    }
    checkUnpackedSize(source.name, entry.uncompressedSize);
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true }).catch(explain);
    const packed = source.read(fileDataStart, fileDataStart + entry.compressedSize);
    const isStored = entry.compressionMethod === STORED;
    let checksum = 0;
    let bytes = 0;
    for await (const chunk of isStored ? packed : inflate(source.name, packed, createInflateRaw(INFLATED_CHUNK))) {
      bytes += chunk.length;
      if (bytes > entry.uncompressedSize) throw damaged(source.name, `${entry.fileName} is larger than it says`);
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw damaged(source.name, `${entry.fileName} fails its checksum`);
  }

  const files: ByteStream[] = [];
  try {
    for await (const entry of zip.eachEntry()) {
      if (!entry.fileName.endsWith('/')) files.push({ name: entry.fileName, read: () => read(entry) });
    }
  } catch (error) {
    explain(error);
  }
  return files;
}
