'use client';

import { acceptCompletion, autocompletion, type CompletionContext, closeCompletion } from '@codemirror/autocomplete';
import { javascriptLanguage, localCompletionSource } from '@codemirror/lang-javascript';
import { syntaxTree } from '@codemirror/language';
import { linter } from '@codemirror/lint';
import ReactCodeMirror, { EditorView, keymap, Prec, type ReactCodeMirrorRef, tooltips } from '@uiw/react-codemirror';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { loadVocabularyAction } from '@/app/(console)/scripts/actions';
import type { Vocabulary } from '@/lib/scripts/library/vocabulary';
import { findSyntaxProblem, type SyntaxProblem } from '@/lib/scripts/sandbox/parse-script';
import type { ScriptEditorProps } from '../script-editor';
import { suggest, WORD } from './suggestions';
import { EDITOR_THEME } from './theme';

const NO_VOCABULARY: Vocabulary = { tables: {}, includes: [], properties: [] };
const SETUP = {
  foldGutter: false,
  highlightActiveLine: false,
  highlightActiveLineGutter: false,
  highlightSelectionMatches: false,
  drawSelection: false,
  autocompletion: false,
  syntaxHighlighting: false,
  searchKeymap: false,
};

export default function CodeMirror(props: ScriptEditorProps): ReactNode {
  const { value, onChange, label, placeholder, readOnly, lines = 5 } = props;
  const editor = useRef<ReactCodeMirrorRef>(null);
  const latest = useRef(props);
  latest.current = props;
  const [problem, setProblem] = useState<SyntaxProblem | null>(null);

  const extensions = useMemo(() => {
    let vocabulary: Promise<Vocabulary> | undefined;
    async function complete(context: CompletionContext) {
      vocabulary ??= loadVocabularyAction({}).then((result) => (result.ok ? result.data : NO_VOCABULARY));
      const before = context.state.sliceDoc(0, context.pos);
      const { typed, options, inText } = suggest(before, latest.current.subject, await vocabulary);
      const within = syntaxTree(context.state).resolveInner(context.pos, -1).name;
      if (/Comment/.test(within) || (/String|RegExp/.test(within) && !inText)) return null;
      const wanted = context.explicit || inText || typed > 0 || before.endsWith('.');
      return wanted ? { from: context.pos - typed, options, validFor: WORD } : null;
    }
    function lint({ state }: EditorView) {
      const found = findSyntaxProblem(state.doc.toString());
      setProblem(found);
      if (!found) return [];
      const from = Math.max(0, Math.min(found.offset, state.doc.length - 1));
      return [{ from, to: state.wordAt(from)?.to ?? from + 1, severity: 'error' as const, message: found.message }];
    }
    function submit() {
      latest.current.onSubmit?.();
      return true;
    }
    return [
      javascriptLanguage,
      EDITOR_THEME,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      tooltips({ position: 'fixed' }),
      autocompletion({ override: [complete, localCompletionSource], icons: false }),
      linter(lint, { delay: 400 }),
      // Tab only takes a suggestion. Otherwise it moves on, as in any other field.
      Prec.high(
        keymap.of([
          { key: 'Tab', run: acceptCompletion },
          { key: 'Mod-Enter', run: submit },
        ]),
      ),
    ];
  }, [label]);

  useEffect(() => {
    // Dialogs listen on the document, and would close on the Escape that was meant for the suggestions.
    function closeSuggestions(event: KeyboardEvent) {
      const view = editor.current?.view;
      if (event.key === 'Escape' && view?.hasFocus && closeCompletion(view)) event.stopPropagation();
    }
    window.addEventListener('keydown', closeSuggestions, true);
    return () => window.removeEventListener('keydown', closeSuggestions, true);
  }, []);

  return (
    <div className="min-w-0">
      <ReactCodeMirror
        ref={editor}
        {...{ value, onChange, placeholder, readOnly, extensions }}
        theme="none"
        basicSetup={SETUP}
        indentWithTab={false}
        minHeight={`${lines * 20 + 12}px`}
        maxHeight="60vh"
        className="rounded-md border border-line-strong bg-surface shadow-control outline-accent -outline-offset-1 focus-within:outline-2"
      />
      <p role="status" className="text-danger text-xs not-empty:mt-1.5">
        {problem && `Line ${problem.line}: ${problem.message}`}
      </p>
    </div>
  );
}
