export const EXIT = { done: 0, failed: 1, usage: 2, held: 3, needsAttention: 4 } as const;

export interface OptionSpec {
  /** What the help calls its value. An option without one is a switch. */
  value?: string;
  required?: boolean;
  help: string;
}

export type OptionSpecs = Record<string, OptionSpec>;

export type OptionValues<Specs extends OptionSpecs> = {
  [Name in keyof Specs]: Specs[Name] extends { value: string }
    ? Specs[Name] extends { required: true }
      ? string
      : string | undefined
    : boolean;
};

export interface CommandResult {
  /** `EXIT.done` unless given. */
  exit?: (typeof EXIT)[keyof typeof EXIT];
  /** The answer under `--json`. */
  json?: object;
  /** The answer otherwise. */
  text?: string;
}

export interface Command<Specs extends OptionSpecs = OptionSpecs> {
  /** Names of the positional arguments, all required. */
  arguments: string[];
  options: Specs;
  /** Offers `--json`. A thrown error prints these keys beside `status: "failed"` and `message`. */
  jsonOnFailure?: object;
  run(args: string[], options: OptionValues<Specs>): Promise<CommandResult>;
}

export function defineCommand<const Specs extends OptionSpecs>(command: Command<Specs>): Command<Specs> {
  return command;
}
