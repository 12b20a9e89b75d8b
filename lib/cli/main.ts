import { readFileSync } from 'node:fs';
import { isRowgateError, messageOf, RowgateError } from '@/lib/errors';
import { packagePath } from '@/lib/package-root';
import { type Command, type CommandResult, EXIT } from './command';
import { COMMANDS } from './commands';
import { commandHelp, fullHelp } from './help';
import { parseArguments } from './parse-arguments';
import { clearProgress } from './progress';

const [name, ...argv] = process.argv.slice(2);
const wantsJson = process.argv.includes('--json');
let command: Command | undefined;

async function dispatch(): Promise<CommandResult> {
  if (['--help', '-h', 'help'].includes(name)) return { text: await fullHelp() };
  if (name === '--version') return { text: JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version };
  if (!Object.hasOwn(COMMANDS, name)) {
    const problem = name ? `There is no command "${name}".` : 'Name a command.';
    throw new RowgateError('usage', `${problem} The commands are ${Object.keys(COMMANDS).join(', ')}.`);
  }
  command = (await COMMANDS[name].load()).default;
  if (argv.includes('--help') || argv.includes('-h')) return { text: commandHelp(name, command) };
  return command.run(...parseArguments(command, argv));
}

function fail(error: unknown): CommandResult {
  clearProgress();
  const isUsage = isRowgateError(error) && error.code === 'usage';
  const message = messageOf(error);
  if (!wantsJson) console.error(`rowgate: ${message}`);
  if (isUsage) console.error(`See "rowgate ${command ? `${name} ` : ''}--help".`);
  if (process.env.ROWGATE_DEBUG) console.error(error);
  return { exit: isUsage ? EXIT.usage : EXIT.failed, json: { ...command?.jsonOnFailure, status: 'failed', message } };
}

// A reader such as `head` may close the pipe early, which is no failure of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const result = await dispatch().catch(fail);
clearProgress();
const output = wantsJson && result.json ? JSON.stringify(result.json) : result.text;
process.stdout.write(output ? `${output}\n` : '', () => process.exit(result.exit ?? EXIT.done));
