import { RowgateError } from '@/lib/errors';

export interface ScriptPlace {
  script: string;
  line: number | null;
}

/** A script threw, or went past a limit. After a limit (`fatal`) its sandbox refuses every further call. */
export class ScriptError extends RowgateError {
  constructor(
    readonly place: ScriptPlace | null,
    readonly detail: string,
    readonly fatal: boolean,
  ) {
    const line = place?.line ? `, line ${place.line}` : '';
    super(fatal ? 'limit' : 'invalid', `${place?.script ?? 'A script'}${line}: ${detail}`);
  }
}
