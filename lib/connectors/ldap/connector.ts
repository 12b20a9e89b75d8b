import type { Attribute, SearchEntry } from 'ldapts';
import { RowgateError } from '@/lib/errors';
import { nameList } from '@/lib/formats/name-list';
import { type Field, NamedRows } from '@/lib/formats/tree/named-rows';
import { takeFrames } from '../row-frames';
import type { Connector } from '../types';
import { attributeNames, type Ldap, searchPages } from './search';

/** Some of their values happen to be valid text. */
const ALWAYS_BINARY = 'objectGUID, objectSid, jpegPhoto, thumbnailPhoto, userCertificate';
/** Left out unless they are asked for by name. */
const PASSWORDS = /^(userPassword|authPassword|samba(NT|LM)Password|krbPrincipalKey)$/i;

export const connector: Connector<Ldap> = {
  async check(access, ended) {
    for await (const { searchEntries } of searchPages(access, ended, 1)) {
      if (searchEntries.length) return { message: `Signed in. The first entry is ${searchEntries[0].name}.` };
    }
    throw new RowgateError('invalid', 'Signed in, but the search finds nothing. Check the search base and the filter.');
  },

  async *fetch(access, ended, { limit }) {
    const fieldsOf = entryReader(access.settings);
    const rows = new NamedRows([]);
    const referrals = new Set<string>();
    for await (const page of searchPages(access, ended, Math.min(limit ?? Infinity, access.settings.pageSize))) {
      for (const entry of page.searchEntries) rows.add(fieldsOf(entry), 0);
      for (const { uris } of page.searchReferences) referrals.add(uris[0]);
      yield* takeFrames(rows);
    }
    if (referrals.size) {
      yield { type: 'note', text: `The directory also refers to ${nameList([...referrals])}, which was not searched.` };
    }
  },
};

function entryReader(settings: Ldap): (entry: SearchEntry) => Field[] {
  const lowered = (list: string) => new Set(attributeNames(list.toLowerCase()));
  const binary = lowered(`${ALWAYS_BINARY}, ${settings.binaryAttributes}`);
  const lists = lowered(settings.listAttributes);
  const asked = attributeNames(settings.attributes).filter((name) => !/^([*+]|dn)$/i.test(name));
  const askedNames = lowered(asked.join());

  function print({ type, values, parsedBuffers }: Attribute): string {
    const name = type.toLowerCase();
    const isBinary = binary.has(name) || values.some((value) => typeof value !== 'string');
    const texts = isBinary
      ? parsedBuffers.map((bytes) => (name === 'objectguid' ? guidText(bytes) : bytes.toString('base64')))
      : (values as string[]);
    return texts.length > 1 || lists.has(name) ? JSON.stringify(texts) : (texts[0] ?? '');
  }

  return ({ name: dn, attributes }) => {
    // An attribute that was asked for and is absent is blank, so that a map can clear its field.
    const fields = new Map(asked.map((name): [string, Field] => [name.toLowerCase(), [name, '']]));
    for (const attribute of attributes) {
      const name = attribute.type.toLowerCase();
      if (name.includes(';range=')) {
        throw new RowgateError(
          'limit',
          `The directory sent only some values of ${attribute.type} for ${dn}, so nothing was loaded. Leave that attribute out, and read memberOf from the members.`,
        );
      }
      if (PASSWORDS.test(name) && !askedNames.has(name)) continue;
      fields.set(name, [fields.get(name)?.[0] ?? attribute.type, print(attribute)]);
    }
    return [['dn', dn], ...fields.values()];
  };
}

/** Active Directory stores the first three groups with their bytes reversed. */
function guidText(bytes: Buffer): string {
  const hex = (start: number, end: number) => bytes.subarray(start, end).toString('hex');
  const reversed = (start: number, end: number) => Buffer.from(bytes.subarray(start, end)).reverse().toString('hex');
  return [reversed(0, 4), reversed(4, 6), reversed(6, 8), hex(8, 10), hex(10, 16)].join('-');
}
