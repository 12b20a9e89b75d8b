'use client';

import { FileInput, Search, Table2 } from 'lucide-react';
import Link from 'next/link';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { ARROW_STEPS } from '@/components/data-table/row-drawer';
import { VisibleText } from '@/components/staging/visible-text';
import { Button } from '@/components/ui/button';
import { formatCount, formatNumber } from '@/components/ui/format';
import { Input } from '@/components/ui/input';
import { ErrorNotice, Notice } from '@/components/ui/notice';
import { LONGEST_SEARCH, type Searched } from '@/lib/search/types';
import { type SearchState, useSearch } from './use-search';

const LISTED_UNREACHED = 5;

interface SearchBoxProps {
  text: string;
  onTextChange(text: string): void;
  onLeave?(): void;
}

function PlaceHits({ found: { place, hits, hasMore }, onLeave }: { found: Searched; onLeave?(): void }): ReactNode {
  const Icon = place.kind === 'table' ? Table2 : FileInput;
  return (
    <section aria-label={place.name} className="overflow-clip rounded-lg border">
      <div className="flex items-center gap-2 border-b bg-subtle px-3 py-1.5">
        <Icon className="text-muted" />
        <h2 className="font-semibold">{place.name}</h2>
        <span className="min-w-0 flex-1 truncate text-muted text-xs">{place.note}</span>
        {hasMore && (
          <Link className="link text-xs" href={place.href} prefetch={false} onClick={onLeave}>
            See all matches
          </Link>
        )}
      </div>
      {hits.map(({ href, title, field, value }) => (
        <Link
          key={href}
          {...{ href, prefetch: false, onClick: onLeave }}
          data-stop
          className="flex items-baseline gap-3 px-3 py-1.5 -outline-offset-2 hover:bg-subtle focus:bg-subtle"
        >
          <span className="w-52 shrink-0 truncate font-medium">{title}</span>
          <span className="shrink-0 font-mono text-muted text-xs">{field}</span>
          <span className="truncate">
            <VisibleText text={value} />
          </span>
        </Link>
      ))}
    </section>
  );
}

function statusOf({ places, searched, cleanedUpRuns, error }: SearchState): string {
  if (cleanedUpRuns === null && !error)
    return places ? `Searching… ${formatNumber(searched.length)} of ${formatNumber(places)} done.` : 'Searching…';
  const count = (kind: string) => searched.filter(({ place, unreached }) => place.kind === kind && !unreached).length;
  const outcome = searched.some(({ hits }) => hits.length) ? 'Searched' : 'Nothing found in';
  const gone = cleanedUpRuns
    ? ` The rows of ${formatCount(cleanedUpRuns, 'earlier run')} have been cleaned up, and cannot be searched.`
    : '';
  return `${outcome} ${formatCount(count('table'), 'table')} and ${formatCount(count('import_set'), 'import set')}.${gone}`;
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-stop]')];
  const at = stops.indexOf(event.target as HTMLElement);
  if (event.key === 'Enter' && at === 0) stops[1]?.click();
  const step = ARROW_STEPS[event.key];
  if (!step || at < 0) return;
  event.preventDefault();
  stops[at + step]?.focus();
}

export function SearchBox({ text, onTextChange, onLeave }: SearchBoxProps): ReactNode {
  const [patientFor, setPatientFor] = useState<string>();
  const state = useSearch(text, patientFor === text ? 'longer' : 'usual');
  // Places answer in any order, and a record matters more than the staged rows that named it.
  const found = ['table', 'import_set'].flatMap(
    (kind) => state?.searched.filter(({ place, hits }) => place.kind === kind && hits.length) ?? [],
  );
  const missed = state?.searched.filter(({ unreached }) => unreached) ?? [];
  return (
    <search className="flex flex-col gap-3" onKeyDown={moveFocus}>
      <div className="relative">
        <Search className="pointer-events-none absolute top-2.25 left-2.5 size-3.5 text-muted" />
        <Input
          autoFocus
          data-stop
          type="search"
          aria-label="Search records and import sets"
          placeholder="An email, a number, a name…"
          maxLength={LONGEST_SEARCH}
          value={text}
          onChange={(event) => onTextChange(event.target.value)}
          className="pl-8"
        />
      </div>
      <p role="status" className="text-muted text-xs">
        {state ? statusOf(state) : 'Finds any part of a value, in every table and every staged row.'}
      </p>
      <ErrorNotice error={state?.error} />
      {missed.length > 0 && (
        <Notice
          tone="warning"
          title="Not everything was searched"
          actions={patientFor !== text && <Button onClick={() => setPatientFor(text)}>Search for longer</Button>}
        >
          {missed.slice(0, LISTED_UNREACHED).map(({ place, unreached }) => (
            <p key={place.href}>
              <Link className="link" href={place.href} prefetch={false} onClick={onLeave}>
                {place.name}
              </Link>
              : {unreached}.
            </p>
          ))}
          {missed.length > LISTED_UNREACHED && <p>And {formatNumber(missed.length - LISTED_UNREACHED)} more.</p>}
        </Notice>
      )}
      {found.map((each) => (
        <PlaceHits key={each.place.href} found={each} onLeave={onLeave} />
      ))}
    </search>
  );
}
