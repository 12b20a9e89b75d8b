import { Fragment, type ReactNode } from 'react';
import { splitInvisible } from './invisible-characters';

/** Text with a mark in place of each character that cannot be seen. `multiline` also breaks at line ends. */
export function VisibleText({ text, multiline }: { text: string; multiline?: boolean }): ReactNode {
  return splitInvisible(text).map(({ text: part, invisible }, position) => (
    <Fragment key={position}>
      {invisible ? (
        <span
          role="img"
          aria-label={invisible.name}
          title={invisible.name}
          className="mx-px rounded-sm bg-warning-soft px-0.5 font-mono text-warning text-xs"
        >
          {invisible.symbol}
        </span>
      ) : (
        part
      )}
      {multiline && part === '\n' && <br />}
    </Fragment>
  ));
}
