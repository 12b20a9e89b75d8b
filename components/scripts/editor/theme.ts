import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { tags } from '@lezer/highlight';
import { EditorView } from '@uiw/react-codemirror';

const colour = (name: string) => `var(--color-${name})`;

/** Built from the console's colours, so that it follows light and dark with them. */
export const EDITOR_THEME = [
  EditorView.theme({
    '&': { fontSize: '12.5px', color: colour('ink') },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '20px' },
    '.cm-content': { padding: '6px 0', caretColor: colour('ink'), outline: 'none' },
    '.cm-gutters': { background: 'none', color: colour('muted'), border: 'none' },
    '.cm-lineNumbers .cm-gutterElement': { minWidth: '32px', padding: '0 8px' },
    '.cm-placeholder': { color: colour('muted') },
    '&.cm-focused .cm-matchingBracket': { background: colour('accent-soft') },
    '.cm-tooltip': {
      background: colour('raised'),
      color: colour('ink'),
      border: `1px solid ${colour('line-strong')}`,
      borderRadius: '6px',
      boxShadow: 'var(--shadow-overlay)',
      overflow: 'hidden',
    },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--font-mono)', maxHeight: '200px' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '3px 8px' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
      background: colour('accent-soft'),
      color: colour('ink'),
    },
    '.cm-completionMatchedText': { textDecoration: 'none', color: colour('accent') },
    '.cm-completionDetail': { fontStyle: 'normal', color: colour('muted') },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: colour('accent') },
      { tag: [tags.string, tags.regexp], color: colour('success') },
      { tag: [tags.number, tags.bool, tags.null], color: colour('warning') },
      {
        tag: [tags.function(tags.propertyName), tags.function(tags.variableName), tags.className],
        color: colour('info'),
      },
      { tag: tags.comment, color: colour('muted'), fontStyle: 'italic' },
    ]),
  ),
];
