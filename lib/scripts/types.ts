export const LOG_LEVELS = ['debug', 'info', 'warn', 'error'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export interface LogLine {
  /** Counts from 1 within the run. */
  number: number;
  step: number;
  /** The staged row at hand, or 0. */
  row: number;
  level: LogLevel;
  script: string;
  message: string;
}

/** What the script of a field map answered. Null is no answer. */
export interface FieldAnswer {
  row: number;
  field: number;
  text: string | null;
}

export interface BusinessRule {
  name: string;
  /** The table's name in the catalog. */
  table: string;
  when: 'before' | 'after';
  onInsert: boolean;
  onUpdate: boolean;
  /** A script expression. Empty, it always holds. */
  condition: string;
  script: string;
}

/** What is kept in the console for every script to use. Plain data, so that it can be sent to a thread. */
export interface ScriptLibrary {
  /** The code of each active script include, by name. */
  includes: Record<string, string>;
  properties: Record<string, string>;
  /** The active ones, in order. */
  rules: BusinessRule[];
}

export const EMPTY_LIBRARY: ScriptLibrary = { includes: {}, properties: {}, rules: [] };
