export const ROLES = ['admin', 'analyst', 'support'] as const;
export type Role = (typeof ROLES)[number];

/** Who asked for an operation. `id` is null for the command line and for schedules. */
export interface Actor {
  id: string | null;
  name: string;
  role: Role;
}

export const COMMAND_LINE: Actor = { id: null, name: 'Command line', role: 'admin' };

const ROLES_BY_PERMISSION = {
  read: ROLES,
  review: ['admin', 'analyst'],
  manage: ['admin'],
} as const satisfies Record<string, readonly Role[]>;

export type Permission = keyof typeof ROLES_BY_PERMISSION;

export function can(actor: Pick<Actor, 'role'>, permission: Permission): boolean {
  return (ROLES_BY_PERMISSION[permission] as readonly Role[]).includes(actor.role);
}
