import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { decryptSecret, encryptSecret } from './secret-box';

test('the key is made in the data folder, and its text serves another machine', () => {
  const home = mkdtempSync(join(tmpdir(), 'rowgate-key-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  vi.stubEnv('ROWGATE_SECRET_KEY', '').stubEnv('ROWGATE_HOME', home);
  const sealed = encryptSecret('pässword');
  expect(sealed).not.toBe(encryptSecret('pässword'));
  expect(statSync(join(home, 'secret.key')).mode & 0o077).toBe(0);

  vi.stubEnv('ROWGATE_HOME', join(home, 'elsewhere'));
  expect(() => decryptSecret(sealed)).toThrow(/same ROWGATE_SECRET_KEY/);
  vi.stubEnv('ROWGATE_SECRET_KEY', readFileSync(join(home, 'secret.key'), 'utf8'));
  expect(decryptSecret(sealed)).toBe('pässword');
  expect(() => decryptSecret(`${sealed}AA`)).toThrow();
  vi.stubEnv('ROWGATE_SECRET_KEY', 'short');
  expect(() => encryptSecret('x')).toThrow(/32 random characters/);
});
