import { parseArgs } from 'node:util';
import { messageOf, RowgateError } from '@/lib/errors';
import type { Command, OptionSpecs, OptionValues } from './command';

/** A command's own options and those that it gets for free. */
export function optionsOf(command: Command): OptionSpecs {
  return {
    ...command.options,
    ...(command.jsonOnFailure && { json: { help: 'Print one JSON object, also on failure' } }),
    help: { help: 'Show this help' },
  };
}

export function parseArguments(command: Command, argv: string[]): [string[], OptionValues<OptionSpecs>] {
  const specs = Object.entries(optionsOf(command));
  const { positionals, values } = split(specs, argv);
  const missing = [
    ...command.arguments.slice(positionals.length),
    ...specs.filter(([name, spec]) => spec.required && !values[name]).map(([name, spec]) => `--${name} ${spec.value}`),
  ];
  if (missing.length) throw new RowgateError('usage', `Missing ${missing.join(' and ')}.`);
  if (positionals.length > command.arguments.length) {
    throw new RowgateError('usage', `Unexpected argument "${positionals[command.arguments.length]}".`);
  }
  return [positionals, values as OptionValues<OptionSpecs>];
}

function split(specs: [string, OptionSpecs[string]][], args: string[]) {
  const options = Object.fromEntries(
    specs.map(([name, spec]) => [
      name,
      spec.value ? { type: 'string' as const } : { type: 'boolean' as const, default: false },
    ]),
  );
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new RowgateError('usage', `${messageOf(error).split(/\.\s/)[0]}.`);
  }
}

export function wholeNumber(option: string, text: string, min: number, max = Number.MAX_SAFE_INTEGER): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  const range = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
  throw new RowgateError('usage', `${option} takes a whole number, ${range}, not "${text}".`);
}
