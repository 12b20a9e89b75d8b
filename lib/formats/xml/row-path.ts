import { RowgateError } from '@/lib/errors';
import { isInside, type PathSurvey } from '../tree/path-survey';
import { localName } from './local-name';

const STEP = /^(\*|[\p{L}_][\p{L}\p{M}\p{N}_.-]*)$/u;

/** Takes the plain part of XPath: `/staff/person`, `//person` and `*`. Namespace prefixes are ignored. */
export function pathMatcher(rowPath: string): (path: string) => boolean {
  const steps = rowPath
    .trim()
    .replace(/^(?!\/)/, '//')
    .replace(/\/+$/, '')
    .split('/')
    .slice(1)
    .map(localName);
  if (steps.some((step) => step !== '' && !STEP.test(step))) {
    throw new RowgateError(
      'invalid',
      `The row path "${rowPath}" is not a plain path. Write it like /staff/person or //person, with no conditions.`,
    );
  }
  const verdicts = new Map<string, boolean>();
  return (path) => {
    const verdict = verdicts.get(path) ?? matches(steps, path.split('/').slice(1));
    if (verdicts.size < 1000) verdicts.set(path, verdict);
    return verdict;
  };
}

/** An empty step, from `//`, stands for any number of elements. */
function matches(steps: string[], names: string[]): boolean {
  let reached = [0];
  for (const step of steps) {
    if (reached.length === 0) return false;
    const [first] = reached;
    reached =
      step === ''
        ? Array.from({ length: names.length - first + 1 }, (_, skipped) => first + skipped)
        : reached.filter((at) => at < names.length && (step === '*' || step === names[at])).map((at) => at + 1);
  }
  return reached.includes(names.length);
}

/** The fullest list, unless it is a small part of a single record. With no list, the element with most values. */
export function proposeXmlPath(survey: PathSurvey): string | undefined {
  const choices = survey.choices();
  const [likeliest] = choices;
  const record = choices.find(
    (path) =>
      path.lastIndexOf('/') > 0 && isInside(likeliest, path) && survey.ownValues(path) > survey.ownValues(likeliest),
  );
  return record ?? likeliest;
}
