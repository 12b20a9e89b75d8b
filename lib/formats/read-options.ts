import { z } from 'zod';

/** How to read a file. Whatever is left out is worked out from the file. */
export const readOptionsSchema = z.strictObject({
  encoding: z.string().min(1).optional(),
  delimiter: z.string().min(1).optional(),
  headerRow: z.int().min(0).optional(),
  sheet: z.union([z.int().min(1), z.string().min(1)]).optional(),
  rowPath: z.string().min(1).optional(),
});

export type ReadOptions = z.infer<typeof readOptionsSchema>;
