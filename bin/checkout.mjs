// The command line as npm's scripts run it from a checkout: installs and compiles first.
import { installDependencies } from './install.mjs';

installDependencies();
const { bundle } = await import('./bundler.mjs');
await bundle({ watch: process.argv.includes('--dev') });
await import('./rowgate.mjs');
