import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { packagePath } from '@/lib/package-root';

/** An installed package is replaced by each upgrade, so only a checkout keeps its data beside its code. */
export function dataFolder(): string {
  if (process.env.ROWGATE_HOME) return resolve(process.env.ROWGATE_HOME);
  const root = packagePath();
  return join(root.split(sep).includes('node_modules') ? homedir() : root, '.rowgate');
}
