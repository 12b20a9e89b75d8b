import { expect, test } from 'vitest';
import { checkedLookup, refuseLinkLocal } from './link-local';

// These only compare addresses. Nothing is looked up or connected to.
const hostOf = (text) => new URL(`http://${text}/`).hostname;

test.each(['169.254.0.1', '169.254.255.255', '0xa9fe0001', '[fe80::1]', '[febf::1]', '[::ffff:169.254.0.1]'])(
  '%s is refused',
  (text) => expect(() => refuseLinkLocal(hostOf(text))).toThrow(/link-local/),
);

test.each(['127.0.0.1', '10.0.0.1', '169.255.0.1', '[::1]', 'example.test'])('%s passes', (text) =>
  expect(() => refuseLinkLocal(hostOf(text))).not.toThrow(),
);

test('a name is refused if any of its addresses is link-local', async () => {
  const lookUp = (...addresses) => {
    const resolver = (_name, _options, answer) =>
      answer(
        null,
        addresses.map((address) => ({ address, family: 4 })),
      );
    return new Promise((done) =>
      checkedLookup(resolver as never)('a.test', {}, (error, found) => done(error?.message ?? found)),
    );
  };
  expect(await lookUp('10.0.0.1')).toBe('10.0.0.1');
  expect(await lookUp('10.0.0.1', '169.254.0.1')).toMatch(/link-local/);
});
