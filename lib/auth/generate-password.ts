// 32 characters, so that every byte picks one fairly, and none that are easily confused.
const ALPHABET = 'abcdefghijkmnpqrstuvwxyz23456789';

/** 100 random bits, in groups that can be read aloud. It runs in the browser too. */
export function generatePassword(): string {
  const group = () =>
    Array.from(crypto.getRandomValues(new Uint8Array(5)), (byte) => ALPHABET[byte % ALPHABET.length]).join('');
  return Array.from({ length: 4 }, group).join('-');
}
