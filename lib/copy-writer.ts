import { encodeValue } from './copy-text';

const TAB = 9;
const LINE_END = 10;
const SPACE = 32;
const BACKSLASH = 92;
const ONE_BYTE_END = 0x80;
const TWO_BYTES_END = 0x800;
const MAX_BYTES_PER_CHARACTER = 3;
const LONG_TEXT = 200;

/** Encodes lines of COPY text straight into UTF-8 bytes, which takes a quarter of the time of joining strings. */
export class CopyWriter {
  private bytes = Buffer.allocUnsafe(2 ** 16);
  length = 0;

  add(value: string | null | undefined): void {
    if (value == null || value.length > LONG_TEXT || !this.addIfPlain(value)) this.addEncoded(encodeValue(value));
  }

  /** Adds a field that is already escaped. */
  addEncoded(text: string): void {
    this.reserve(text.length);
    this.length += this.bytes.write(text, this.length);
    this.bytes[this.length++] = TAB;
  }

  /** Call after at least one field. */
  endLine(): void {
    this.bytes[this.length - 1] = LINE_END;
  }

  addLine(values: (string | null | undefined)[], indexes: number[]): void {
    for (const index of indexes) this.add(values[index]);
    this.endLine();
  }

  /** The lines added since the last call, without the last line end. The next line overwrites these bytes. */
  take(): Uint8Array {
    const lines = new Uint8Array(this.bytes.buffer, this.bytes.byteOffset, this.length - 1);
    this.length = 0;
    return lines;
  }

  private addIfPlain(text: string): boolean {
    this.reserve(text.length);
    const { bytes } = this;
    let end = this.length;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code < SPACE || code === BACKSLASH || code >= TWO_BYTES_END) return false;
      if (code < ONE_BYTE_END) bytes[end++] = code;
      else {
        bytes[end++] = 0xc0 | (code >> 6);
        bytes[end++] = 0x80 | (code & 0x3f);
      }
    }
    bytes[end] = TAB;
    this.length = end + 1;
    return true;
  }

  /** Makes room for a field and the separator after it. */
  private reserve(characters: number): void {
    const needed = this.length + characters * MAX_BYTES_PER_CHARACTER + 1;
    if (needed > this.bytes.length) this.bytes = Buffer.concat([this.bytes], 2 * needed);
  }
}
