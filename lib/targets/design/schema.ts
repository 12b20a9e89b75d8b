import { z } from 'zod';
import { cleanText, foldKey } from '../key-text';

export const PRIMARY_KEY = 'sys_id';
export const MAX_FIELDS = 1000;
export const MAX_NAME_BYTES = 63;
export const TAKEN_FIELD_NAMES = [PRIMARY_KEY, 'tableoid', 'ctid', 'xmin', 'xmax', 'cmin', 'cmax'];

export const FIELD_TYPES = {
  text: 'Text',
  integer: 'Integer',
  decimal: 'Decimal',
  boolean: 'True or false',
  date: 'Date',
  datetime: 'Date and time',
  choice: 'Choice',
  reference: 'Reference',
  list: 'List of references',
} as const;

export type FieldType = keyof typeof FIELD_TYPES;

const byteLength = (text: string): number => new TextEncoder().encode(text).length;

/** A name that needs no quotes in a script, from any words. */
export function nameFrom(words: string, maxBytes = MAX_NAME_BYTES): string {
  const joined = (words.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('_');
  const letters = [...joined.replace(/^(?=\P{L})/u, 'u_')].slice(0, maxBytes);
  while (byteLength(letters.join('')) > maxBytes) letters.pop();
  return letters.join('');
}

export function pointsAtTable({ type }: { type: FieldType }): boolean {
  return type === 'reference' || type === 'list';
}

export function likelyDisplayField<Field extends FieldDesign>(fields: Field[]): Field | undefined {
  const texts = fields.filter((field) => field.type === 'text');
  return texts.find(({ name }) => name === 'name') ?? texts.find(({ name }) => /name|title/.test(name)) ?? texts[0];
}

const nameSchema = z
  .string()
  .trim()
  .min(1, { error: 'Give it a name.', abort: true })
  .regex(
    /^[\p{Ll}\p{Lo}\p{Lm}_][\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}_]*$/u,
    'Use small letters, digits and _, starting with a letter.',
  )
  .refine((name) => byteLength(name) <= MAX_NAME_BYTES, `Shorten it: PostgreSQL allows ${MAX_NAME_BYTES} bytes.`);

export const labelSchema = z
  .string()
  .trim()
  .min(1, 'Fill this in.')
  .max(200, 'Use at most 200 characters.')
  .regex(/^\P{Cc}*$/u, 'Remove the control characters.');

function repeatedAt(keys: string[]): number {
  const seen = new Set<string>();
  return keys.findIndex((key) => seen.size === seen.add(key).size);
}

const choicesSchema = z
  .array(z.object({ value: labelSchema.overwrite(cleanText), label: labelSchema }))
  .superRefine((choices, context) => {
    const repeated = choices[repeatedAt(choices.map(({ value }) => foldKey(value)))];
    if (repeated) context.addIssue(`The choice “${repeated.value}” is listed twice. Case does not tell choices apart.`);
  });

export const fieldDesignSchema = z
  .object({
    name: nameSchema.refine((name) => !TAKEN_FIELD_NAMES.includes(name), 'This name is reserved. Choose another.'),
    type: z.enum(Object.keys(FIELD_TYPES) as FieldType[]),
    mandatory: z.boolean().default(false),
    unique: z.boolean().default(false),
    choices: choicesSchema.default([]),
    /** For a reference or a list: the table that it points at, or null for the field's own. */
    references: z.string().nullable().default(null),
  })
  .refine((field) => field.type !== 'choice' || field.choices.length > 0, {
    path: ['choices'],
    error: 'List at least one choice.',
  })
  .refine((field) => field.type !== 'list' || !field.unique, { path: ['name'], error: 'A list cannot be unique.' });

export const tableDesignSchema = z
  .object({
    name: nameSchema,
    label: labelSchema,
    /** Left out, it is `likelyDisplayField`. */
    displayField: z.string().optional(),
    fields: z.array(fieldDesignSchema).min(1, 'Add a field.').max(MAX_FIELDS, `Keep at most ${MAX_FIELDS} fields.`),
  })
  .superRefine(({ fields, displayField }, context) => {
    const repeated = repeatedAt(fields.map((field) => field.name));
    if (repeated >= 0) {
      context.addIssue({ code: 'custom', path: ['fields', repeated, 'name'], message: 'Another field has this name.' });
    }
    if (displayField && !fields.some((field) => field.name === displayField)) {
      context.addIssue({ code: 'custom', path: ['displayField'], message: 'Choose one of the fields.' });
    }
  });

export const tableSettingsSchema = z.object({ label: labelSchema, displayColumn: z.string().min(1) });

export const fieldSettingsSchema = z.object({
  mandatory: z.boolean().default(false),
  protected: z.boolean().default(false),
  /** Left out, the list stays as it is. Empty, the field is plain text again. */
  choices: choicesSchema.optional(),
  /** For an array: the table whose records it lists. */
  listOf: z.string().nullable().default(null),
});

export type FieldDesign = z.output<typeof fieldDesignSchema>;
export type TableDesign = z.output<typeof tableDesignSchema>;
export type TableSettings = z.output<typeof tableSettingsSchema>;
export type FieldSettings = z.output<typeof fieldSettingsSchema>;
