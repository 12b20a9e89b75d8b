import { posix } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkBytes, countText, LIMITS } from '@/lib/formats/limits';
import type { SettingsOf } from '../settings';
import type { Connector, Frame, RemoteFile } from '../types';
import { identityOf, matchesPattern, waitingFiles } from './choose-files';
import { openSession, type Session, UntrustedHost } from './session';

type Sftp = SettingsOf<'sftp'>;

/** Every server answers a read of this size. Many are sent at once, so that distance does not set the speed. */
const READ_BYTES = 32_768;
const READS_AT_ONCE = 64;
/** The server's clock may be behind, so a file that looks old enough is also watched for this long. */
const WATCH_SECONDS = 2;

export const connector: Connector<Sftp> = {
  async check(access, ended) {
    try {
      const { length } = await listFiles(await openSession(access, ended), access.settings);
      const found = length === 1 ? '1 file matches' : `${countText(length)} files match`;
      return { message: `Signed in. ${found} ${access.settings.pattern}.` };
    } catch (error) {
      if (!(error instanceof UntrustedHost)) throw error;
      return { message: error.message, untrustedHostKey: error.hostKey };
    }
  },

  async *fetch(access, ended, { passOver }) {
    const { settings } = access;
    const session = await openSession(access, ended);
    const files = await listFiles(session, settings);
    const [file, next] = waitingFiles(files, passOver);
    if (!file) return yield noFile(settings, files);
    if (!isSettled(file, settings)) return yield beingWritten(file);
    checkBytes(file.size, LIMITS.fileBytes, file.name, 'Zip it, or split it.');

    const watched = sleep(Math.min(settings.settleSeconds, WATCH_SECONDS) * 1000);
    const path = posix.join(settings.folder, file.name);
    yield { type: 'file', name: file.name, remote: file, more: next !== undefined };
    let received = 0;
    for await (const data of download(session, path, file.size)) {
      received += data.length;
      yield { type: 'bytes', data };
    }
    await watched;
    if (!(await isUnchanged(session, path, file))) yield beingWritten(file);
    else if (received !== file.size) throw new Error(`only ${received} of the ${file.size} bytes of ${path} arrived`);
  },

  async archive(access, ended, { file, day }) {
    const { folder, archiveFolder } = access.settings as Sftp;
    if (!archiveFolder) return;
    const session = await openSession(access, ended);
    const path = posix.join(folder, file.name);
    // If it has gone it was moved before a crash, and a newer file of its name has yet to be imported.
    if (!(await isUnchanged(session, path, file))) return;
    const destination = posix.join(posix.isAbsolute(archiveFolder) ? '/' : folder, archiveFolder, day);
    await makeFolder(session, destination);
    const { name, ext } = posix.parse(file.name);
    let target = posix.join(destination, file.name);
    for (let copy = 2; await session.stat(target); copy++) target = posix.join(destination, `${name} (${copy})${ext}`);
    await session.rename(path, target);
  },
};

async function listFiles(session: Session, { folder, pattern }: Sftp): Promise<RemoteFile[]> {
  const files: RemoteFile[] = [];
  for (const { filename: name, attrs } of await session.list(folder)) {
    if (name.includes('/') || !matchesPattern(name, pattern)) continue;
    const stats = attrs.isSymbolicLink() ? await session.stat(posix.join(folder, name)) : attrs;
    if (stats?.isFile()) files.push({ name, size: stats.size, modifiedAt: stats.mtime });
  }
  return files;
}

function isSettled({ modifiedAt }: RemoteFile, { settleSeconds }: Sftp): boolean {
  return settleSeconds === 0 || Date.now() / 1000 - modifiedAt >= settleSeconds;
}

async function isUnchanged(session: Session, path: string, file: RemoteFile): Promise<boolean> {
  const now = await session.stat(path);
  return now !== undefined && identityOf({ ...file, size: now.size, modifiedAt: now.mtime }) === identityOf(file);
}

function noFile({ pattern, folder }: Sftp, { length }: RemoteFile[]): Frame {
  const message = length
    ? `No new file matches ${pattern} in ${folder}. Those that are there have been imported, held or set aside.`
    : `No file matches ${pattern} in ${folder}.`;
  return { type: 'nothing', state: 'no_file', message };
}

function beingWritten({ name }: RemoteFile): Frame {
  return { type: 'nothing', state: 'being_written', message: `${name} is still being written, so it was left alone.` };
}

async function* download(session: Session, path: string, size: number): AsyncGenerator<Buffer> {
  const handle = await session.open(path);
  async function readAt(start: number): Promise<Buffer> {
    const buffer = Buffer.alloc(Math.min(READ_BYTES, size - start));
    let filled = 0;
    for (let count = 1; count > 0 && filled < buffer.length; filled += count) {
      count = await session.read(handle, buffer.subarray(filled), start + filled);
    }
    return buffer.subarray(0, filled);
  }
  for (let position = 0; position < size; ) {
    const reads: Promise<Buffer>[] = [];
    for (; position < size && reads.length < READS_AT_ONCE; position += READ_BYTES) reads.push(readAt(position));
    yield Buffer.concat(await Promise.all(reads));
  }
}

async function makeFolder(session: Session, path: string): Promise<void> {
  if (path === posix.dirname(path) || (await session.stat(path))) return;
  await makeFolder(session, posix.dirname(path));
  await session.mkdir(path);
}
