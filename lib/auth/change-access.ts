import { eq } from 'drizzle-orm';
import { sessions, users } from '@/db/schema/auth';
import { recordAudit } from '@/lib/audit/record-audit';
import { RowgateError } from '@/lib/errors';
import type { Actor } from './actor';
import type { AccessChange } from './schemas';
import { getUser, hasAdmin, withUsersLocked } from './users';

/** Changes a user's role, or disables or enables them. */
export function changeAccess(change: AccessChange, actor: Actor): Promise<void> {
  return withUsersLocked(async (tx) => {
    const user = await getUser(change.userId, tx);
    const { role = user.role, disabled = user.disabled } = change;
    await tx.update(users).set({ role, disabled, updatedAt: new Date() }).where(eq(users.id, user.id));
    if (user.role === 'admin' && !(await hasAdmin(tx))) {
      throw new RowgateError('conflict', `${user.name} is the only admin. Make someone else an admin first.`);
    }
    if (disabled) await tx.delete(sessions).where(eq(sessions.userId, user.id));

    const subject = user.email;
    if (role !== user.role)
      await recordAudit(actor, { action: 'Changed role', subject, detail: { from: user.role, to: role } }, tx);
    if (disabled !== user.disabled)
      await recordAudit(actor, { action: disabled ? 'Disabled user' : 'Enabled user', subject }, tx);
  });
}
