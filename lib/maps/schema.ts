import { z } from 'zod';
import { compileDatePattern } from '@/lib/targets/values/date-pattern';
import { isTimeZone } from '@/lib/targets/values/time-zone';
import { isProblem } from '@/lib/targets/values/types';
import { guardSettingsSchema, missingSchema } from './guard-settings';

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

const datePatternSchema = z.string().superRefine((pattern, context) => {
  const compiled = compileDatePattern(pattern);
  if (isProblem(compiled)) context.addIssue(`The date format “${pattern}” ${compiled.problem}`);
});

export const timeZoneSchema = z.string().refine(isTimeZone, {
  error: ({ input }) => `“${input}” is not a time zone. Use UTC or a name such as Europe/Berlin.`,
});

export const fieldMapSchema = z
  .strictObject({
    /** A staging column's name or header. */
    source: z.string().min(1, 'Choose a source column.').optional(),
    script: z.string().optional(),
    target: z.string().min(1, 'Choose a target field.'),
    coalesce: z.boolean().default(false),
    caseSensitive: z.boolean().default(false),
    coalesceEmpty: z.boolean().default(false),
    /** Left out, it follows the map's `copyEmptyFields`. */
    copyEmpty: z.boolean().optional(),
    referenceField: z.string().min(1).optional(),
    choiceAction: z.enum(['reject', 'ignore', 'create']).default('reject'),
    hierarchy: z.boolean().default(false),
    dateFormat: datePatternSchema.optional(),
    decimalSeparator: z.enum(['.', ',']).optional(),
    values: z.record(z.string(), z.string()).optional(),
  })
  .superRefine(({ source, script }, context) => {
    if ((source === undefined) === (script === undefined)) {
      const message =
        source === undefined ? 'Choose a source column, or write a script.' : 'Give a source or a script, not both.';
      context.addIssue({ code: 'custom', path: ['source'], message });
    }
  });

export const mapScriptSchema = z.strictObject({
  when: z.enum(SCRIPT_EVENTS),
  script: z.string(),
  order: z.int().default(100),
  active: z.boolean().default(true),
});

/** The one description of a map, for the editor, the map file and the API. */
export const mapSchema = z
  .strictObject({
    name: z.string().trim().min(1, 'Give the map a name.').max(200, 'Keep the name to 200 characters.'),
    target: z.string().min(1),
    copyEmptyFields: z.boolean().default(false),
    insertOnEmptyKey: z.boolean().default(false),
    multipleMatches: z.enum(['first', 'skip']).default('first'),
    enforceMandatory: z.enum(['no', 'mapped', 'all']).default('no'),
    runBusinessRules: z.boolean().default(true),
    nullValue: z.string().min(1).nullable().default(null),
    timeZone: timeZoneSchema.default('UTC'),
    /** Target fields to match on, in order, when the coalesce fields find nothing. Each must be mapped. */
    fallbackKeys: z.array(z.string().min(1)).default([]),
    missing: missingSchema.nullable().default(null),
    guards: guardSettingsSchema.prefault({}),
    scripts: z.array(mapScriptSchema).default([]),
    fields: z.array(fieldMapSchema).min(1, 'Map at least one field.'),
  })
  .superRefine(({ fields, fallbackKeys, missing }, context) => {
    const refuse = (path: (string | number)[], message: string) => context.addIssue({ code: 'custom', path, message });
    if (missing && !fields.some((field) => field.coalesce))
      refuse(['missing'], 'Without a key, a map cannot tell which records are missing. Coalesce on a field.');
    const mapped = new Set<string>();
    for (const [index, { target }] of fields.entries()) {
      if (target && mapped.has(target))
        refuse(['fields', index, 'target'], `${target} is mapped twice. Remove one of its field maps.`);
      mapped.add(target);
    }
    for (const [index, key] of fallbackKeys.entries()) {
      if (!mapped.has(key))
        refuse(['fallbackKeys', index], `The fallback key ${key} is not mapped. Map it, or remove the key.`);
      else if (fallbackKeys.indexOf(key) < index) refuse(['fallbackKeys', index], `${key} is a fallback key twice.`);
    }
  });

export type FieldMap = z.output<typeof fieldMapSchema>;
export type MapScript = z.output<typeof mapScriptSchema>;
export type MapDefinition = z.output<typeof mapSchema>;
export type MapInput = z.input<typeof mapSchema>;
