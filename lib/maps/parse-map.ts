import type { z } from 'zod';
import { RowgateError } from '@/lib/errors';
import { type MapDefinition, mapSchema } from './schema';

const MOST_PROBLEMS_SHOWN = 10;

/** Checks a map from a file, the editor or the API, and fills in its defaults. */
export function parseMap(input: unknown): MapDefinition {
  const parsed = mapSchema.safeParse(input, { error: plainMessage });
  if (!parsed.success) throw new RowgateError('invalid', `The map is not valid. ${describe(parsed.error.issues)}`);
  let storable = true;
  // Through JSON, as it will be stored, which drops the keys that are undefined.
  const json = JSON.stringify(parsed.data, (key, value) => {
    const text = typeof value === 'string' ? key + value : key;
    storable &&= !text.includes('\0') && text.isWellFormed();
    return value;
  });
  if (!storable) throw new RowgateError('invalid', 'The map holds a NUL or half of a character. Remove it.');
  return JSON.parse(json);
}

function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys') {
    return `Unknown ${issue.keys.length === 1 ? 'key' : 'keys'} ${issue.keys.map((key) => `“${key}”`).join(', ')}. Check the spelling.`;
  }
  if (issue.code === 'invalid_value')
    return `Use one of ${issue.values.map((value) => JSON.stringify(value)).join(', ')}.`;
  if (issue.code === 'too_small' && issue.origin === 'string') return 'It cannot be empty.';
  if (issue.code !== 'invalid_type') return undefined;
  return issue.input === undefined ? 'It is missing.' : `It must be a JSON ${issue.expected}.`;
}

function describe(issues: z.core.$ZodIssue[]): string {
  const sentences = issues.slice(0, MOST_PROBLEMS_SHOWN).map(({ path, message }) => {
    const place = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`)).join('');
    return place ? `${place.slice(1)}: ${message}` : message;
  });
  if (issues.length > sentences.length) sentences.push(`There are ${issues.length - sentences.length} more problems.`);
  return sentences.join(' ');
}
