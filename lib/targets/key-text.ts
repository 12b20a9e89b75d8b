const BEYOND_ASCII = /[\u0080-\uffff]/;

/** Text as it is stored: without surrounding white space, in Unicode NFC. */
export function cleanText(text: string): string {
  const trimmed = text.trim();
  return BEYOND_ASCII.test(trimmed) ? trimmed.normalize('NFC') : trimmed;
}

/** Text as keys, references and choices compare it. */
export function foldKey(text: string): string {
  const trimmed = text.trim();
  if (!BEYOND_ASCII.test(trimmed)) return trimmed.toLowerCase();
  // A capital sigma has two small forms, by its place in the word.
  return trimmed.normalize('NFC').toLowerCase().replaceAll('ς', 'σ').normalize('NFC');
}

/** `foldKey` in SQL, for a text expression. An index on this expression serves key lookups. */
export function foldKeySql(expression: string): string {
  return `rowgate.fold_key(${expression})`;
}

const LAST_CASED_CODE_POINT = 0x1e943;

/** Spelt out from JavaScript's own tables, so that it depends on neither the database's locale nor ICU. */
export function foldKeyFunctionSql(): string {
  let spaces = '';
  let capitals = '';
  let smalls = '';
  for (let point = 1; point <= LAST_CASED_CODE_POINT; point++) {
    const character = String.fromCodePoint(point);
    const folded = foldKey(character);
    if (folded === '') spaces += character;
    else if (folded !== character && character === character.normalize('NFC') && [...folded].length === 1) {
      capitals += character;
      smalls += folded;
    }
  }
  // Capital dotted I is the one letter whose small form is two characters.
  return `create function rowgate.fold_key(value text) returns text language sql immutable parallel safe
    return case when octet_length(value) = length(value) then lower(btrim(value, E' \\t\\n\\x0b\\f\\r') collate "C")
      else normalize(translate(replace(normalize(btrim(value collate "C", '${spaces}')), '\u0130', 'i\u0307'),
        '${capitals}', '${smalls}')) end`;
}
