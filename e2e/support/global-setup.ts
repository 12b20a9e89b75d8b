import { execFileSync } from 'node:child_process';
import { ensureTestServer } from '@/db/testing/server';

export default function setup() {
  execFileSync(process.execPath, ['bin/checkout.mjs', 'build'], { stdio: 'inherit' });
  return ensureTestServer();
}
