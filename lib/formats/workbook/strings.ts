import { checkBytes, LIMITS } from '../limits';
import type { Parts } from './parts';

/** Excel writes a character that XML cannot hold as `_x000D_`. */
export function unescapeString(text: string): string {
  if (!text.includes('_x')) return text;
  return text.replace(/_x([0-9a-f]{4})_/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** Joins the runs of a string, leaving out their formatting and any phonetic guide. */
export class RichText {
  private joined = '';
  private inText = false;
  private inGuide = false;

  open(name: string): void {
    if (name === 't') this.inText = !this.inGuide;
    else if (name === 'rPh') this.inGuide = true;
  }

  text(text: string): void {
    if (this.inText) this.joined += text;
  }

  close(name: string): void {
    this.inText = false;
    if (name === 'rPh') this.inGuide = false;
  }

  take(): string {
    const text = unescapeString(this.joined);
    this.joined = '';
    return text;
  }
}

/** Roughly what a string costs beside its characters. */
const STRING_OVERHEAD_BYTES = 40;

export async function readSharedStrings(parts: Parts, path: string): Promise<string[]> {
  const strings: string[] = [];
  const rich = new RichText();
  let bytes = 0;
  const spend = (more: number) => {
    bytes += more;
    checkBytes(bytes, LIMITS.sharedStringBytes, "The workbook's text", 'Save the sheet as CSV.');
  };
  await parts.read(path, {
    open: (name) => rich.open(name),
    text(text) {
      spend(text.length);
      rich.text(text);
    },
    close(name) {
      rich.close(name);
      if (name !== 'si') return;
      spend(STRING_OVERHEAD_BYTES);
      strings.push(rich.take());
    },
  });
  return strings;
}
