import { z } from 'zod';

export const SCRIPT_EVENTS = [
  'onStart',
  'onBefore',
  'map',
  'onAfter',
  'onComplete',
  'onForeignInsert',
  'onChoiceCreate',
  'onReject',
] as const;

export const fieldMapSchema = z.strictObject({
  /** A staging column's name or header. */
  source: z.string().min(1).optional(),
  script: z.string().optional(),
  target: z.string().min(1),
  coalesce: z.boolean().default(false),
  caseSensitive: z.boolean().default(false),
  coalesceEmpty: z.boolean().default(false),
  /** Left out, it follows the map's `copyEmptyFields`. */
  copyEmpty: z.boolean().optional(),
  referenceField: z.string().min(1).optional(),
  choiceAction: z.enum(['reject', 'ignore', 'create']).default('reject'),
  hierarchy: z.boolean().default(false),
  dateFormat: z.string().min(1).optional(),
  decimalSeparator: z.enum(['.', ',']).optional(),
  values: z.record(z.string(), z.string()).optional(),
});

export const mapScriptSchema = z.strictObject({
  when: z.enum(SCRIPT_EVENTS),
  script: z.string(),
  order: z.int().default(100),
  active: z.boolean().default(true),
});

/** The one description of a map, for the editor, the map file and the API. */
export const mapSchema = z.strictObject({
  name: z.string().trim().min(1).max(200),
  target: z.string().min(1),
  copyEmptyFields: z.boolean().default(false),
  insertOnEmptyKey: z.boolean().default(false),
  multipleMatches: z.enum(['first', 'skip']).default('first'),
  enforceMandatory: z.enum(['no', 'mapped', 'all']).default('no'),
  runBusinessRules: z.boolean().default(true),
  nullValue: z.string().min(1).nullable().default(null),
  timeZone: z.string().default('UTC'),
  /** Target fields to match on, in order, when the coalesce fields find nothing. Each must be mapped. */
  fallbackKeys: z.array(z.string().min(1)).default([]),
  scripts: z.array(mapScriptSchema).default([]),
  fields: z.array(fieldMapSchema).min(1),
});

export type FieldMap = z.output<typeof fieldMapSchema>;
export type MapScript = z.output<typeof mapScriptSchema>;
export type MapDefinition = z.output<typeof mapSchema>;
export type MapInput = z.input<typeof mapSchema>;
