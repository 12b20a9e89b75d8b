/** A value as the script typed it. */
export type ScriptValue = string | { type: 'number' | 'date'; text: string };

export interface ParsedRow {
  line: number;
  fields: [label: string, value: ScriptValue][];
}

export interface ParseLineGuest {
  load(code: string): void;
  parse(line: string, lineNumber: number): ParsedRow['fields'][];
}

export interface ParseRequest {
  lines: string[];
  firstLine: number;
}

/** The rows of the first `parsed` lines. A reply stops early once it is large. */
export type ParseReply = { rows: ParsedRow[]; parsed: number; logged: string[] } | { failure: string };
