'use client';

import { useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { SearchBox } from './search-box';

export function SearchInUrl(): ReactNode {
  const [text, setText] = useQueryState('q', { defaultValue: '' });
  return <SearchBox text={text} onTextChange={setText} />;
}
