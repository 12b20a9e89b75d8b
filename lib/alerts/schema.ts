import { z } from 'zod';
import { isWebAddress, WEB_ADDRESS } from '@/lib/connectors/settings';

const PORT_RULE = 'Give a port from 1 to 65535.';
const email = z.email({
  error: ({ input }) => (input ? `“${input}” is not an email address.` : 'Give an email address.'),
});

export const mailSchema = z.object({
  host: z
    .string()
    .trim()
    .regex(/^[\w.:-]+$/, 'Give a name or an IP address, such as smtp.example.com.'),
  port: z.int(PORT_RULE).min(1, PORT_RULE).max(65_535, PORT_RULE),
  security: z.enum(['starttls', 'tls', 'none']),
  user: z.string().trim().max(200),
  /** Left blank, the saved one stays. */
  password: z.string().max(1000),
  from: email,
});

export const ownersSchema = z.object({
  dataSourceId: z.int(),
  emails: z.array(email).max(50, 'Give at most 50 addresses, or use a mailing list.'),
  /** Left out, the saved one stays. */
  webhook: z
    .object({
      url: z.string().trim().max(2000).refine(isWebAddress, WEB_ADDRESS),
      secret: z
        .string()
        .trim()
        .regex(/^whsec_[A-Za-z0-9+/]{32,88}={0,2}$/, 'Give whsec_ and 24 to 64 bytes in base64.'),
    })
    .nullish(),
});

export type MailSettings = z.output<typeof mailSchema>;
export type OwnersInput = z.output<typeof ownersSchema>;
export type Webhook = NonNullable<OwnersInput['webhook']>;
