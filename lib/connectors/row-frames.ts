import type { NamedRows } from '@/lib/formats/tree/named-rows';
import { FRAME_ROWS, type Frame } from './types';

/** The rows gathered since the last call. */
export function* takeFrames(named: NamedRows): Generator<Frame> {
  const labels = named.columns.map(({ label }) => label);
  for (const { rows } of named.take()) {
    for (let at = 0; at < rows.length; at += FRAME_ROWS) {
      yield { type: 'rows', labels, rows: rows.slice(at, at + FRAME_ROWS) };
    }
  }
}
