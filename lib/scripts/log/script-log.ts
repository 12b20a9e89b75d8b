import type { LogLine } from '../types';

export const LOG_LIMITS = { lines: 100_000, characters: 20_000_000, lineCharacters: 4000 };

type Limits = typeof LOG_LIMITS;

/** A preview's log goes to a browser in one piece. */
export const PREVIEW_LOG_LIMITS: Limits = { ...LOG_LIMITS, lines: 500, characters: 200_000 };

/** Gathers a run's log lines until they are taken. Once it is full it says so, and drops the rest. */
export class ScriptLog {
  private waiting: LogLine[] = [];
  private count = 0;
  private characters = 0;
  private isFull = false;

  constructor(private readonly limits: Limits) {}

  add(line: Omit<LogLine, 'number'>): void {
    if (this.isFull) return;
    const { lines, characters, lineCharacters } = this.limits;
    const message = storableText(line.message, lineCharacters);
    this.characters += message.length;
    this.isFull = this.count === lines || this.characters > characters;
    const number = ++this.count;
    if (!this.isFull) this.waiting.push({ ...line, number, message });
    else this.waiting.push({ ...line, number, level: 'warn', script: 'Rowgate', message: fullMessage(this.limits) });
  }

  take(): LogLine[] {
    const lines = this.waiting;
    this.waiting = [];
    return lines;
  }
}

function fullMessage({ lines, characters }: Limits): string {
  const [mostLines, mostCharacters] = [lines, characters].map((limit) => limit.toLocaleString('en'));
  return `The log is full (${mostLines} lines or ${mostCharacters} characters), so later lines are left out.`;
}

/** PostgreSQL can store neither a NUL nor half of a surrogate pair. */
export function storableText(text: string, longest: number): string {
  return (text.length > longest ? `${text.slice(0, longest)}…` : text).replaceAll('\0', '␀').toWellFormed();
}
