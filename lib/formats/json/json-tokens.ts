import { getManyValues, isMany, none } from 'stream-chain/core';
import { jsonParser, type Token } from 'stream-json/core/parser.js';
import { messageOf, RowgateError } from '@/lib/errors';
import { checkCellLength, LIMITS } from '../limits';
import type { TreeParser } from '../tree/open-tree';

/** Feeds the tokenizer a line at a time, as it keeps no position of its own. Numbers stay text. */
export function jsonTokenizer(isLines: boolean, onToken: (token: Token, line: number) => void): TreeParser {
  const tokenize = jsonParser({
    streamValues: false,
    jsonStreaming: isLines,
    maxDepth: Number.POSITIVE_INFINITY,
    maxPackedLength: LIMITS.cellCharacters,
  }) as (text: string | typeof none) => unknown;
  let line = 1;

  const tokensOf = (text: string | typeof none): Token[] => {
    try {
      const tokens = tokenize(text);
      return isMany(tokens) ? (getManyValues(tokens) as Token[]) : [];
    } catch (error) {
      if (error instanceof RangeError) checkCellLength(Number.POSITIVE_INFINITY, line);
      const cause = messageOf(error).replace(/^Parser (cannot parse input: |has )/, '');
      throw new RowgateError(
        'invalid',
        text === none
          ? `The JSON ends too soon, on line ${line} (${cause}). Check that the file is complete.`
          : `Line ${line} is not valid JSON (${cause}). Correct it, or set the format if the file is of another kind.`,
      );
    }
  };
  const feed = (text: string | typeof none) => {
    for (const token of tokensOf(text)) onToken(token, line);
  };

  return {
    write(piece) {
      let start = 0;
      for (let end = piece.indexOf('\n'); end >= 0; end = piece.indexOf('\n', start)) {
        feed(piece.slice(start, end + 1));
        start = end + 1;
        line++;
      }
      feed(piece.slice(start));
    },
    end: () => feed(none),
  };
}
