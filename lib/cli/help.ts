import type { Command, OptionSpec } from './command';
import { COMMANDS } from './commands';
import { optionsOf } from './parse-arguments';

function section(title: string, rows: [string, string][]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return [`${title}:`, ...rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`)].join('\n');
}

const spell = (name: string, spec: OptionSpec) => (spec.value ? `--${name} ${spec.value}` : `--${name}`);

export function commandHelp(name: string, command: Command): string {
  const options = Object.entries(optionsOf(command));
  const required = options.filter(([, spec]) => spec.required).map(([option, spec]) => spell(option, spec));
  return section(
    `${['rowgate', name, ...command.arguments, ...required].join(' ')} [options]\n${COMMANDS[name].summary}`,
    options.map(([option, spec]) => [spell(option, spec), spec.help]),
  );
}

export async function fullHelp(): Promise<string> {
  const commands = Object.entries(COMMANDS);
  return [
    'Rowgate loads outside data into PostgreSQL tables through import sets and transform maps.',
    ...(await Promise.all(commands.map(async ([name, { load }]) => commandHelp(name, (await load()).default)))),
    section('Environment', [
      ['DATABASE_URL', 'The database to use. Without it, Rowgate runs a private PostgreSQL'],
      ['ROWGATE_HOME', 'The data folder (default: .rowgate in a checkout, otherwise ~/.rowgate)'],
      ['ROWGATE_DEBUG', 'Set it to see the stack of an error'],
    ]),
    section('Exit status', [
      ['0', 'Done'],
      ['1', 'Failed'],
      ['2', 'Wrong usage'],
      ['3', 'Held by a guard; nothing was applied'],
      ['4', 'Done, with rows or records that need a person'],
    ]),
    'rowgate --version prints the version.',
  ].join('\n\n');
}
