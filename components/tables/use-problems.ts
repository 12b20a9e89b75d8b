import { useState } from 'react';
import type { ZodType } from 'zod';

/** The first problem at or below a path such as `fields.2.name`. */
export type ProblemAt = (path: string) => string | undefined;

/** A form's problems by its schema. They show after the first try to save, and clear as they are mended. */
export function useProblems(schema: ZodType, value: unknown): { check: () => boolean; problemAt: ProblemAt } {
  const [tried, setTried] = useState(false);
  const issues = (tried && schema.safeParse(value).error?.issues) || [];
  return {
    check() {
      setTried(true);
      const { success } = schema.safeParse(value);
      if (!success) requestAnimationFrame(() => document.querySelector<HTMLElement>('[aria-invalid=true]')?.focus());
      return success;
    },
    problemAt: (path) => issues.find((issue) => `${issue.path.join('.')}.`.startsWith(`${path}.`))?.message,
  };
}
