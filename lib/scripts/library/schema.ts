import { z } from 'zod';
import { findSyntaxProblem } from '../sandbox/parse-script';

const LONGEST_SCRIPT = 200_000;

const text = (most: number) =>
  z
    .string()
    .max(most)
    .refine((value) => !value.includes('\0'), 'Remove the NUL character.');
const name = text(100).trim().min(1, 'Give it a name.');
const description = text(500).trim().default('');

const script = text(LONGEST_SCRIPT).superRefine((code, context) => {
  const problem = findSyntaxProblem(code);
  if (problem) context.addIssue({ code: 'custom', message: `Line ${problem.line}: ${problem.message}.` });
});

export const includeSchema = z.strictObject({
  id: z.int32().optional(),
  name: name.regex(/^[A-Za-z_$][\w$]*$/, 'Use the name of the class or function that it defines, such as PhoneUtils.'),
  description,
  script,
  active: z.boolean().default(true),
});

export const propertySchema = z.strictObject({
  id: z.int32().optional(),
  name,
  description,
  value: text(LONGEST_SCRIPT),
});

export const ruleSchema = z
  .strictObject({
    id: z.int32().optional(),
    table: z.string().min(1),
    name,
    when: z.enum(['before', 'after']),
    onInsert: z.boolean().default(true),
    onUpdate: z.boolean().default(true),
    order: z.int32('Give a whole number.').default(100),
    condition: script.default(''),
    script,
    active: z.boolean().default(true),
  })
  .refine((rule) => rule.onInsert || rule.onUpdate, { path: ['onUpdate'], message: 'Choose insert, update or both.' });

export type IncludeInput = z.input<typeof includeSchema>;
export type PropertyInput = z.input<typeof propertySchema>;
export type RuleInput = z.input<typeof ruleSchema>;
