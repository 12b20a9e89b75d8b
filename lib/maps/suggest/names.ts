/** Words that mean the same in a header and in a field's name. The first of each line stands for the rest. */
const SYNONYMS = [
  'id number no nr num identifier key',
  'department dept',
  'email mail',
  'phone telephone tel',
  'mobile cell cellphone',
  'manager boss supervisor mgr',
  'employee emp staff worker personnel',
  'last family',
  'first given',
  'description desc',
  'quantity qty',
  'amount amt',
  'address addr',
  'organization organisation org',
  'salary pay',
  'start hire',
  'center centre',
  'latitude lat',
  'longitude lon lng',
];
const PHRASES: [RegExp, string][] = [
  [/\be mail( address)?\b|\bemail address\b/, 'email'],
  [/\bsurname\b/, 'last name'],
  [/\bforename\b/, 'first name'],
  [/\b(full|display) ?name\b/, 'name'],
  [/\busername\b|^login$/, 'user name'],
  [/\bjob title\b/, 'title'],
  [/\breports to\b/, 'manager'],
  [/\b(dob|birthday)\b/, 'birth date'],
  [/\b(zip( code)?|postcode|post code)\b/, 'postal code'],
  [/\b(phone|telephone|mobile) (number|no)\b/, '$1'],
  [/\b(u|is|of|the)\b(?= )/g, ''],
];
const CANONICAL = new Map(
  SYNONYMS.map((line) => line.split(' ')).flatMap((words) => words.map((word) => [word, words[0]] as const)),
);

/** A header's or field's words, with synonyms made one: `Emp #` and `employee_number` both give employee, id. */
export function wordsOf(name: string): string[] {
  const spaced = name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace('#', ' number')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
  return PHRASES.reduce((text, [phrase, meaning]) => text.replace(phrase, meaning), spaced)
    .split(' ')
    .filter(Boolean)
    .map((word) => CANONICAL.get(word) ?? word);
}

export function isSameName(first: string[], second: string[]): boolean {
  return first.length > 0 && first.join('') === second.join('');
}

export function withoutWords(words: string[], unwanted: readonly string[]): string[] {
  return words.filter((word) => !unwanted.includes(word));
}
