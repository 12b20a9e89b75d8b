/** `aborted`: the database has ended the transaction, so nothing can carry on in it. */
export type ErrorCode =
  'aborted' | 'invalid' | 'not_found' | 'conflict' | 'unauthenticated' | 'forbidden' | 'limit' | 'usage';

/** A failure whose message is written for the user. The text of any other error stays in the server's log. */
export class RowgateError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
    this.name = 'RowgateError';
  }
}

/** Checked by name, because the web server's bundles each hold their own copy of the class. */
export function isRowgateError(error: unknown): error is RowgateError {
  return error instanceof Error && error.name === 'RowgateError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
