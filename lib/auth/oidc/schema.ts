import { z } from 'zod';
import { ROLES } from '../actor';

export const START_PATH = '/api/auth/oidc';
export const CALLBACK_PATH = '/api/auth/callback/oidc';

function isSafeIssuer(text: string): boolean {
  const url = URL.parse(text);
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && ['localhost', '127.0.0.1'].includes(url.hostname));
}

export const oidcSchema = z.object({
  label: z.string().trim().min(1, 'Give the name that people know it by.').max(40, 'Keep it to 40 characters.'),
  issuer: z.string().trim().refine(isSafeIssuer, 'Give an https:// address.'),
  clientId: z.string().trim().min(1, 'Give the client ID.'),
  /** Left blank, the saved one stays. */
  clientSecret: z.string().trim(),
  scopes: z.string().trim(),
  roleClaim: z.string().trim().min(1, 'Give the claim’s name.'),
  /** The claim's values that give each role. */
  roles: z
    .record(z.enum(ROLES), z.array(z.string().min(1)))
    .refine((roles) => Object.values(roles).flat().length > 0, 'Give a value for at least one role.'),
});

export type OidcSettings = z.output<typeof oidcSchema>;

const REFUSALS: Record<string, string> = {
  no_role: 'Your account has no role in Rowgate. Ask whoever manages your sign-in to give you one.',
  disabled: 'This account is disabled. Ask an admin to enable it.',
  account_not_linked:
    'Your email already has an account here, and your provider did not prove that it is yours. Sign in with your password, or ask an admin.',
  email_not_found: 'Your provider sent no email address. Ask an admin to add the email scope.',
  unavailable: 'The sign-in provider could not be reached. Try again, or sign in with a password.',
};

/** Only our own words are shown, because anyone can write the code into a link. */
export function explainRefusal(code: string): string {
  return Object.hasOwn(REFUSALS, code) ? REFUSALS[code] : 'Single sign-on did not finish. Try again, or ask an admin.';
}
