import { execFileSync } from 'node:child_process';
import { ensureTestServer } from './server';

export default function setup() {
  // Worker threads and command-line tests run the compiled code.
  execFileSync(process.execPath, ['bin/bundle.mjs'], { stdio: 'inherit' });
  return ensureTestServer();
}
