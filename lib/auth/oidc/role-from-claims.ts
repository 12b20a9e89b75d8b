import { ROLES, type Role } from '../actor';
import type { OidcSettings } from './schema';

type Claims = Record<string, unknown>;

/** The highest role that the claim gives. Its name may be a path, such as `realm_access.roles`. */
export function roleFromClaims(claims: Claims, { roleClaim, roles }: OidcSettings): Role | undefined {
  const claimed = claims[roleClaim] ?? roleClaim.split('.').reduce<unknown>((at, key) => (at as Claims)?.[key], claims);
  const values = [claimed].flat();
  return ROLES.find((role) => roles[role].some((value) => values.includes(value)));
}
