'use client';

import { KeyRound, ShieldHalf, UserRoundCheck, UserRoundX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { changeAccessAction } from '@/app/(console)/users/actions';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { Dialog } from '@/components/ui/dialog';
import { Menu, MenuItem, MenuSeparator } from '@/components/ui/menu';
import { useAction } from '@/components/ui/use-action';
import type { Role } from '@/lib/auth/actor';
import type { User } from '@/lib/auth/users';
import { ResetPasswordForm } from './reset-password-form';
import { RoleChoice } from './role-choice';

type Task = 'role' | 'password' | 'disable';

export function UserActions({ user, isSelf }: { user: User; isSelf: boolean }): ReactNode {
  const [task, setTask] = useState<Task | null>(null);
  const [role, setRole] = useState(user.role);
  const enable = useAction(changeAccessAction, { success: `${user.name} can sign in again` });
  const close = () => setTask(null);
  const stateOf = (own: Task) => ({ open: task === own, onOpenChange: close });
  const userId = user.id;

  function startRoleChange(): void {
    setRole(user.role);
    setTask('role');
  }

  return (
    <>
      <Menu label={`Actions for ${user.name}`}>
        <MenuItem onSelect={startRoleChange}>
          <ShieldHalf />
          Change role
        </MenuItem>
        {!isSelf && (
          <>
            <MenuItem onSelect={() => setTask('password')}>
              <KeyRound />
              Reset password
            </MenuItem>
            <MenuSeparator />
            {user.disabled ? (
              <MenuItem onSelect={() => enable.run({ userId, disabled: false })}>
                <UserRoundCheck />
                Enable
              </MenuItem>
            ) : (
              <MenuItem danger onSelect={() => setTask('disable')}>
                <UserRoundX />
                Disable
              </MenuItem>
            )}
          </>
        )}
      </Menu>
      <ConfirmDialog
        {...stateOf('role')}
        title={`Change the role of ${user.name}`}
        description="It takes effect at once."
        confirmLabel="Change role"
        success="Role changed"
        onConfirm={() => changeAccessAction({ userId, role })}
      >
        <RoleChoice name="role" initial={user.role} onChange={(event) => setRole(event.target.value as Role)} />
      </ConfirmDialog>
      <Dialog
        {...stateOf('password')}
        title={`Reset the password of ${user.name}`}
        description="They are signed out everywhere."
      >
        <ResetPasswordForm userId={userId} onSuccess={close} />
      </Dialog>
      <ConfirmDialog
        {...stateOf('disable')}
        danger
        title={`Disable ${user.name}?`}
        description="They are signed out at once and cannot sign in. Their history stays, and you can enable them again."
        confirmLabel="Disable"
        success="User disabled"
        onConfirm={() => changeAccessAction({ userId, disabled: true })}
      />
    </>
  );
}
