import { formatInstant } from './date-format';
import { api } from './strict';

export const DAY = 86_400_000;

const UNITS = [
  ['Day', DAY],
  ['Hour', 3_600_000],
  ['Minute', 60_000],
  ['Second', 1000],
] as const;

/** A time of day, as milliseconds since midnight. */
export class GlideTime {
  readonly #milliseconds: number;

  constructor(milliseconds: number = Date.now() % DAY) {
    this.#milliseconds = Number(milliseconds);
  }
  getNumericValue(): number {
    return this.#milliseconds;
  }
  getByFormat(pattern: unknown): string {
    return formatInstant(this.#milliseconds, String(pattern));
  }
  getValue(): string {
    return this.getByFormat('HH:mm:ss');
  }
  getDisplayValue(): string {
    return this.getValue();
  }
  toString(): string {
    return this.getValue();
  }
}

export class GlideDuration extends GlideTime {
  /** Takes milliseconds, or text such as `3 12:00:00`. */
  constructor(given: unknown = 0) {
    const parts = /^(?:(\d+) )?(\d+):(\d+):(\d+)$/.exec(String(given))?.slice(1);
    const milliseconds = parts?.reduce((sum, part, at) => sum + Number(part ?? 0) * UNITS[at][1], 0) ?? Number(given);
    if (Number.isNaN(milliseconds)) throw new Error(`“${given}” is not a duration. Write it like 3 12:00:00.`);
    super(milliseconds);
  }
  getDayPart(): number {
    return Math.trunc(this.getNumericValue() / DAY);
  }
  getRoundedDayPart(): number {
    return Math.round(this.getNumericValue() / DAY);
  }
  getValue(): string {
    return this.getByFormat('yyyy-MM-dd HH:mm:ss');
  }
  getDurationValue(): string {
    return `${this.getDayPart() ? `${this.getDayPart()} ` : ''}${this.getByFormat('HH:mm:ss')}`;
  }
  getDisplayValue(): string {
    let left = Math.abs(this.getNumericValue());
    const words = UNITS.flatMap(([unit, length]) => {
      const count = Math.floor(left / length);
      left %= length;
      return count > 0 ? `${count} ${unit}${count > 1 ? 's' : ''}` : [];
    });
    return words.join(' ') || '0 Seconds';
  }
}

api('GlideTime', GlideTime.prototype);
