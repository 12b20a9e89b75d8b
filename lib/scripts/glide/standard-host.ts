import { randomUUID } from 'node:crypto';
import { openTimeZone } from '@/lib/targets/values/time-zone';
import type { LogLevel, ScriptLibrary } from '../types';
import { momentReader } from './moment-reader';

export interface StandardSettings {
  library: ScriptLibrary;
  /** Of display values, and of times that name no offset. */
  timeZone: string;
  log(level: LogLevel, script: string, message: string): void;
}

export interface StandardHost {
  log: StandardSettings['log'];
  includeNames(): string[];
  include(name: string): string;
  property(name: string): string | null;
  base64Encode(text: string): string;
  base64Decode(text: string): string;
  newGuid(): string;
  /** Milliseconds since 1970, or why the text is not a time. */
  readMoment(text: string, format: string | null, zone: 'UTC' | 'local'): number | string;
  /** How many milliseconds the local clocks are ahead of UTC at an instant. */
  localOffset(instant: number): number;
}

/** The host's half of `installStandardApi`. */
export function standardHost({ library, timeZone, log }: StandardSettings): StandardHost {
  const local = openTimeZone(timeZone);
  const read = momentReader();
  return {
    log,
    includeNames: () => Object.keys(library.includes),
    include: (name) => library.includes[name],
    property: (name) => (Object.hasOwn(library.properties, name) ? library.properties[name] : null),
    base64Encode: (text) => Buffer.from(text).toString('base64'),
    base64Decode: (text) => Buffer.from(text, 'base64').toString(),
    newGuid: () => randomUUID().replaceAll('-', ''),
    readMoment: (text, format, zone) => read(text, format, zone === 'UTC' ? zone : timeZone),
    localOffset: (instant) => local.offsetAt(Math.floor(instant / 1000)) * 1000,
  };
}
