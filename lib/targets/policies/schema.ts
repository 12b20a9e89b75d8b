import { z } from 'zod';
import { labelSchema } from '../design/schema';

export const policySchema = z
  .object({
    /** Left out for a new one. */
    id: z.int32().optional(),
    name: labelSchema,
    condition: z.string().max(10_000),
    mandatory: z.array(z.string()),
    readOnly: z.array(z.string()),
    appliesToImports: z.boolean(),
    active: z.boolean(),
  })
  .refine(
    (policy) => policy.mandatory.length + policy.readOnly.length > 0,
    'Make at least one field mandatory or read-only.',
  );

export type PolicyInput = z.output<typeof policySchema>;
