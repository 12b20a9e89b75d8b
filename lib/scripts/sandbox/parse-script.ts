import { type Program, parse } from 'acorn';
import { full } from 'acorn-walk';

export interface SyntaxProblem {
  message: string;
  /** Counts from 1. */
  line: number;
  offset: number;
}

const NOT_ASYNC = 'scripts run one step at a time, so async functions and import() are not available';

/** Reads a script as the sandbox will. The editor and the map's check use it too. */
export function parseScript(code: string): { program: Program } | { problem: SyntaxProblem } {
  const problemAt = (offset: number, message: string) => ({
    problem: { message, offset, line: code.slice(0, offset).split('\n').length },
  });
  try {
    const program = parse(code, { ecmaVersion: 2024, allowReturnOutsideFunction: true, preserveParens: true });
    let waitsAt = -1;
    full(program, (node) => {
      if (node.type === 'ImportExpression' || ('async' in node && node.async)) waitsAt = node.start;
    });
    return waitsAt < 0 ? { program } : problemAt(waitsAt, NOT_ASYNC);
  } catch (error) {
    if (!(error instanceof SyntaxError && 'pos' in error)) throw error;
    return problemAt(Number(error.pos), error.message.replace(/ \(\d+:\d+\)$/, ''));
  }
}

export function findSyntaxProblem(code: string): SyntaxProblem | null {
  const parsed = parseScript(code);
  return 'problem' in parsed ? parsed.problem : null;
}
