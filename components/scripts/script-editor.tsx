'use client';

import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import type { ScriptSubject } from './editor/suggestions';

export interface ScriptEditorProps {
  label: string;
  value: string;
  onChange(value: string): void;
  subject: ScriptSubject;
  /** Ctrl or Cmd with Enter. */
  onSubmit?(): void;
  placeholder?: string;
  readOnly?: boolean;
  /** The least height. */
  lines?: number;
}

const CodeMirror = dynamic(() => import('./editor/code-mirror'), {
  ssr: false,
  loading: () => <div className="h-28.5 rounded-md border border-line-strong bg-subtle" />,
});

export function ScriptEditor(props: ScriptEditorProps): ReactNode {
  return <CodeMirror {...props} />;
}
