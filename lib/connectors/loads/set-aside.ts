import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { getLoad, updateLoad } from './request-load';

/** Has later loads pass over this load's file, such as one whose run keeps failing. It stays on its server. */
export async function setFileAside(loadId: number, actor: Actor): Promise<void> {
  const { file, dataSourceId } = await getLoad(loadId);
  if (!file) throw new RowgateError('conflict', 'This load took no file from a folder.');
  await updateLoad(loadId, { setAside: true });
  await recordAudit(actor, { action: 'Set file aside', subject: file.name, link: `/sources/${dataSourceId}` });
}
