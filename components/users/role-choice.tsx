import type { ComponentProps, ReactNode } from 'react';
import { ROLES, type Role } from '@/lib/auth/actor';
import { ROLE_WORDING } from './roles';

export function RoleChoice({ initial, ...radio }: ComponentProps<'input'> & { initial: Role }): ReactNode {
  return (
    <fieldset>
      <legend className="mb-1.5 font-medium text-xs">Role</legend>
      <div className="divide-y overflow-hidden rounded-md border border-line-strong">
        {ROLES.map((role) => (
          <label key={role} className="flex cursor-pointer gap-2.5 px-3 py-2 has-checked:bg-accent-soft">
            <input
              type="radio"
              value={role}
              defaultChecked={role === initial}
              className="mt-0.75 size-3.5 accent-accent"
              {...radio}
            />
            <span>
              <span className="font-medium">{ROLE_WORDING[role].label}</span>{' '}
              <span className="block text-muted text-xs">{ROLE_WORDING[role].meaning}</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
