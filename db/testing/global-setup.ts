import { execFileSync } from 'node:child_process';

export default function setup() {
  // Worker threads and command-line tests run the compiled code.
  execFileSync(process.execPath, ['bin/bundle.mjs'], { stdio: 'inherit' });
  if (!process.env.TEST_DATABASE_URL) throw new Error('TEST_DATABASE_URL is not set.');
}
