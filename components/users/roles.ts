import type { Role } from '@/lib/auth/actor';

export const ROLE_WORDING: Record<Role, { label: string; meaning: string }> = {
  admin: { label: 'Admin', meaning: 'Loads files, builds maps, runs imports and manages users.' },
  analyst: { label: 'Analyst', meaning: 'Reads everything, and reviews the rows that need a person.' },
  support: { label: 'Support', meaning: 'Reads everything to investigate, and changes nothing.' },
};
