import { randomUUID } from 'node:crypto';
import type { LogLevel, ScriptLibrary } from '../types';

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
}

/** The host's half of `installStandardApi`. */
export function standardHost({ library, log }: StandardSettings): StandardHost {
  return {
    log,
    includeNames: () => Object.keys(library.includes),
    include: (name) => library.includes[name],
    property: (name) => (Object.hasOwn(library.properties, name) ? library.properties[name] : null),
    base64Encode: (text) => Buffer.from(text).toString('base64'),
    base64Decode: (text) => Buffer.from(text, 'base64').toString(),
    newGuid: () => randomUUID().replaceAll('-', ''),
  };
}
