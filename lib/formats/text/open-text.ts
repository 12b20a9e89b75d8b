import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { RowgateError } from '@/lib/errors';
import { firstBytes } from '../bytes';
import type { ByteStream } from '../types';
import { countLineEnds } from './lines';

const DETECTED_BYTES = 2 ** 20;

/** The detector's names for encodings that the decoder knows by another. */
const DECODER_NAMES: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp874: 'windows-874',
  cp932: 'shift_jis',
  shift_jis_2004: 'shift_jis',
  cp949: 'euc-kr',
  'euc-jis-2004': 'euc-jp',
  big5hkscs: 'big5',
};

export interface TextFile {
  name: string;
  encoding: string;
  /** The text of the first megabyte, to tell the format by. */
  start: string;
  read(): AsyncIterable<string>;
}

export async function openText(source: ByteStream, setting: string | undefined): Promise<TextFile> {
  const head = await firstBytes(source, DETECTED_BYTES + 1);
  const name = (setting ?? (await detectEncoding(head))).toLowerCase();
  // "UTF-16" leaves the byte order to the mark, where the decoder would take it to be little-endian.
  const encoding = normalizeEncoding(
    name === 'utf-16' && head[0] === 0xfe ? 'utf-16be' : (DECODER_NAMES[name] ?? name),
  );
  if (!encoding || encoding === 'replacement') {
    throw new RowgateError(
      'invalid',
      `Rowgate cannot read the encoding "${name}". Set the encoding to one such as utf-8 or windows-1252, or save the file as UTF-8.`,
    );
  }
  return {
    name: source.name,
    encoding,
    start: new TextDecoder(encoding).decode(head),
    read: () => decode(source, encoding),
  };
}

async function detectEncoding(head: Buffer): Promise<string> {
  const { chardet } = await import('jschardet');
  return chardet.detect(head, { maxBytes: DETECTED_BYTES, encodingEra: 1 }).encoding ?? 'utf-8';
}

export async function* decode(source: ByteStream, encoding: string): AsyncIterable<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  let decoded = 0;
  const next = async (chunk?: Buffer) => {
    try {
      const text = decoder.decode(chunk, { stream: chunk !== undefined });
      decoded += text.length;
      return text;
    } catch {
      const line = await lineOfBadBytes(source, encoding, decoded);
      throw new RowgateError(
        'invalid',
        `Line ${line} has bytes that are not ${encoding} text. Set the encoding to the one that the file was saved in.`,
      );
    }
  };
  for await (const chunk of source.read()) yield await next(chunk);
  yield await next();
}

/** Reads the file again, so that a sound file never pays for counting lines here. */
async function lineOfBadBytes(source: ByteStream, encoding: string, soundCharacters: number): Promise<number> {
  const decoder = new TextDecoder(encoding);
  let line = 1;
  let seen = 0;
  let endedInCr = false;
  for await (const chunk of source.read()) {
    const text = decoder.decode(chunk, { stream: true });
    const bad = text.indexOf('\ufffd', soundCharacters - seen);
    line += countLineEnds(bad < 0 ? text : text.slice(0, bad)) - Number(endedInCr && text[0] === '\n');
    if (bad >= 0) break;
    seen += text.length;
    if (text) endedInCr = text.endsWith('\r');
  }
  return line;
}
