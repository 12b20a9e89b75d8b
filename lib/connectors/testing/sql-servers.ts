import { execFileSync } from 'node:child_process';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import mysql from 'mysql2/promise';
import { databaseUrl, rawSql } from '@/db/connection';
import { makeCertificate } from './certificate';
import { startServer } from './server-process';

/** MariaDB with the database `hr`. `execute` runs statements in it. */
export async function startMariaDb() {
  let caCertificate = '';
  const { home, port, stop } = await startServer((home, port) => {
    const certificate = makeCertificate(home);
    caCertificate = certificate.caCertificate;
    const common = [
      '--no-defaults',
      `--datadir=${join(home, 'data')}`,
      `--user=${userInfo().username}`,
      '--innodb-log-file-size=8M',
    ];
    execFileSync('mariadb-install-db', [...common, '--auth-root-authentication-method=normal', '--skip-test-db'], {
      stdio: 'pipe',
    });
    const network = ['--bind-address=127.0.0.1', `--port=${port}`, `--socket=${join(home, 'socket')}`];
    const tls = [`--ssl-cert=${certificate.certificateFile}`, `--ssl-key=${certificate.keyFile}`];
    return ['/usr/sbin/mariadbd', ...common, ...network, ...tls];
  });
  const password = 'database-password';
  const admin = await mysql.createConnection({
    socketPath: join(home, 'socket'),
    user: 'root',
    multipleStatements: true,
  });
  await admin.query(`
    create database hr character set utf8mb4; use hr; set time_zone = '+00:00';
    create user reader@localhost identified by '${password}'; grant all on hr.* to reader@localhost`);
  return {
    settings: { kind: 'mysql', host: '127.0.0.1', port, database: 'hr', user: 'reader', tls: 'none' },
    secrets: { password },
    caCertificate,
    execute: (statements: string): Promise<unknown> => admin.query(statements),
    async stop() {
      await admin.end();
      await stop();
    },
  };
}

/** The schema `hr` in the PostgreSQL that DATABASE_URL names. */
export async function startPostgresSchema() {
  const { hostname: host, port, pathname, username: user, password } = new URL(databaseUrl());
  await rawSql()`create schema hr`;
  return {
    settings: { kind: 'postgres', host, port: Number(port || 5432), database: pathname.slice(1), user, tls: 'none' },
    secrets: { password: decodeURIComponent(password) },
    execute: (statements: string): Promise<unknown> => rawSql().unsafe(statements),
    async stop() {
      await rawSql()`drop schema hr cascade`;
    },
  };
}
