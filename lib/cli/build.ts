import { buildConsole } from '@/lib/server/build-console';
import { defineCommand } from './command';

export default defineCommand({
  arguments: [],
  options: {},
  async run() {
    await buildConsole();
    return { text: 'The console is built.' };
  },
});
