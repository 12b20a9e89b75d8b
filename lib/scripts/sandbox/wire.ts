// What the host and the code inside QuickJS agree on. Everything crosses as JSON.

export interface ScriptSource {
  /** As messages and the log name it, such as `onBefore script`. */
  name: string;
  code: string;
  /**
   * Which top-level names later scripts see. `vars`: `var` and functions, for a script that runs again and again.
   * `all`: `let`, `const` and classes too, for one that runs once. `none`: nothing.
   */
  shares: 'vars' | 'all' | 'none';
}

export interface Thrown {
  name: string;
  message: string;
  stack: string;
}

/** Functions of JSON values, by name. */
export type Calls<T> = { [Name in keyof T]: (...values: never[]) => unknown };

/** The globals through which a prepared script compares, tests and throws. See prepare-script.ts. */
export const OPERATORS = { equal: '__equal', plain: '__plain', tested: '__tested', thrown: '__thrown' } as const;
