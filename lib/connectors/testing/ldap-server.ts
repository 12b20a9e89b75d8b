import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@/lib/cluster/free-port';
import { makeCertificate } from './certificate';
import { startServer } from './server-process';

export const BASE_DN = 'dc=example,dc=test';

/** A person's entry. `more` are further lines of LDIF. */
export const ldapPerson = (uid: string, ...more: string[]) =>
  [`dn: uid=${uid},${BASE_DN}`, 'objectClass: inetOrgPerson', `uid: ${uid}`, `cn: ${uid}`, 'sn: Test', ...more].join(
    '\n',
  );

/** OpenLDAP with these entries. An anonymous search is cut off after 10 of them. */
export async function startLdapServer(entries: string[]) {
  const [bindDn, password, securePort] = [`cn=reader,${BASE_DN}`, 'directory-password', await freePort()];
  let caCertificate = '';
  const { port, stop } = await startServer((home, port) => {
    const certificate = makeCertificate(home);
    caCertificate = certificate.caCertificate;
    const config = [
      ...['core', 'cosine', 'inetorgperson'].map((name) => `include /etc/ldap/schema/${name}.schema`),
      'modulepath /usr/lib/ldap',
      'moduleload back_mdb',
      `TLSCertificateFile ${certificate.certificateFile}`,
      `TLSCertificateKeyFile ${certificate.keyFile}`,
      'sizelimit 10',
      'database mdb',
      `maxsize ${2 ** 32}`,
      `suffix ${BASE_DN}`,
      `rootdn ${bindDn}`,
      `rootpw ${password}`,
      `directory ${home}`,
    ];
    const configFile = join(home, 'slapd.conf');
    writeFileSync(configFile, `${config.join('\n')}\n`);
    const base = `dn: ${BASE_DN}\nobjectClass: domain\ndc: example`;
    execFileSync('/usr/sbin/slapadd', ['-q', '-f', configFile], { input: `${[base, ...entries].join('\n\n')}\n` });
    return [
      '/usr/sbin/slapd',
      '-d',
      '0',
      '-f',
      configFile,
      '-h',
      `ldaps://127.0.0.1:${securePort} ldap://127.0.0.1:${port}`,
    ];
  });
  return {
    settings: { kind: 'ldap', host: '127.0.0.1', port: securePort, caCertificate, bindDn, baseDn: BASE_DN },
    secrets: { password },
    plainPort: port,
    stop,
  };
}
