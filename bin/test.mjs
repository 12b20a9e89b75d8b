// Everything that `npm test` checks, quickest first.
import { ensureChromium } from '../e2e/support/chromium.mjs';
import { ensureServers } from '../e2e/support/servers.mjs';
import { installDependencies, run } from './install.mjs';

installDependencies();
run('npx', 'biome', 'check');
run('npx', 'tsc', '--noEmit');
ensureServers();
run('npx', 'vitest', 'run');
ensureChromium();
run('npx', 'playwright', 'test');
