import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';

const PROGRAMS = {
  'openssh-server': '/usr/sbin/sshd',
  slapd: '/usr/sbin/slapd',
  'mariadb-server': '/usr/sbin/mariadbd',
  openssl: '/usr/bin/openssl',
};
/** While this exits with 101, Debian's packages start no service. */
const POLICY = '/usr/sbin/policy-rc.d';

/** Installs the servers that the connectors are tested against. The tests start their own, on loopback. */
export function ensureServers() {
  const missing = Object.keys(PROGRAMS).filter((name) => !existsSync(PROGRAMS[name]));
  if (!missing.length) return;
  const command = `apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${missing.join(' ')}`;
  if (process.getuid() !== 0 || !existsSync('/etc/debian_version')) {
    throw new Error(`The tests need more servers. On Debian, run as root: ${command}`);
  }
  const hadPolicy = existsSync(POLICY);
  if (!hadPolicy) writeFileSync(POLICY, '#!/bin/sh\nexit 101\n', { mode: 0o755 });
  const { status } = spawnSync('sh', ['-c', command], { stdio: 'inherit' });
  if (!hadPolicy) rmSync(POLICY);
  if (status !== 0) throw new Error(`Installing ${missing.join(', ')} failed.`);
  // Nor are they wanted at the next boot.
  const services = { 'openssh-server': 'ssh', slapd: 'slapd', 'mariadb-server': 'mariadb' };
  for (const name of missing) if (services[name]) spawnSync('update-rc.d', [services[name], 'disable']);
}
