import clsx from 'clsx';
import { Search, X } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useId, useState } from 'react';
import { suggestRecordsAction } from '@/app/(console)/tables/actions';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import type { Link } from '@/lib/targets/browse/records';

const TYPING_PAUSE_MS = 200;

type ReferencePickerProps = Omit<ComponentProps<'input'>, 'onChange'> & {
  table: string;
  field: string;
  /** For a list of references. */
  many: boolean;
  initial: Link[];
  onChange: (keys: string[]) => void;
};

/** Suggestions for a search, or the sentence to show in their place. Null asks for nothing. */
function useSuggestions(table: string, field: string, search: string | null): Link[] | string {
  const [answer, setAnswer] = useState<{ search: string; found: Link[] | string }>();
  useEffect(() => {
    if (search === null) return;
    let wanted = true;
    const timer = setTimeout(
      async () => {
        const result = await suggestRecordsAction({ table, field, search }).catch(() => null);
        const found = result?.ok ? result.data : (result?.error ?? 'Rowgate did not answer. Try again.');
        if (wanted) setAnswer({ search, found: found.length > 0 ? found : 'No record matches.' });
      },
      search ? TYPING_PAUSE_MS : 0,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [table, field, search]);
  return answer?.search === search ? answer.found : 'Searching…';
}

export function ReferencePicker({ table, field, many, initial, onChange, ...input }: ReferencePickerProps): ReactNode {
  const listId = useId();
  const [picked, setPicked] = useState(initial);
  const [search, setSearch] = useState<string | null>(null);
  const [active, setActive] = useState(0);
  const found = useSuggestions(table, field, search);
  const options = typeof found === 'string' ? [] : found;

  function change(links: Link[]): void {
    setPicked(links);
    setSearch(null);
    onChange(links.map(({ key }) => key));
  }
  const without = (link: Link): Link[] => picked.filter(({ key }) => key !== link.key);
  const pick = (link: Link): void => change(many ? [...without(link), link] : [link]);

  function searchFor(text: string): void {
    setSearch(text);
    setActive(0);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step && (event.key !== 'Enter' || search === null)) return;
    event.preventDefault();
    if (search === null) searchFor('');
    else if (!step) options[active] && pick(options[active]);
    else if (options[active + step]) {
      setActive(active + step);
      document.getElementById(`${listId}-${active + step}`)?.scrollIntoView({ block: 'nearest' });
    }
  }

  const only = many ? undefined : picked[0];
  const remove = (link: Link, className?: string): ReactNode => (
    <Button
      variant="ghost"
      size="icon"
      className={className}
      aria-label={`Remove ${link.text} from ${field}`}
      onClick={() => change(without(link))}
    >
      <X className="size-3.5" />
    </Button>
  );
  return (
    <Popover.Root open={search !== null}>
      <Popover.Anchor className="relative">
        <Input
          {...input}
          role="combobox"
          autoComplete="off"
          aria-autocomplete="list"
          aria-expanded={options.length > 0}
          aria-controls={options.length > 0 ? listId : undefined}
          aria-activedescendant={options[active] && `${listId}-${active}`}
          className="pr-8"
          placeholder={only?.text ?? 'Search for a record'}
          value={search ?? only?.text ?? ''}
          onChange={(event) => searchFor(event.target.value)}
          onClick={() => search === null && searchFor('')}
          onBlur={() => setSearch(null)}
          onKeyDown={onKeyDown}
        />
        {only ? (
          remove(only, 'absolute top-0.5 right-0.5')
        ) : (
          <Search className="pointer-events-none absolute top-2.25 right-2.5 size-3.5 text-muted" />
        )}
      </Popover.Anchor>
      {many && picked.length > 0 && (
        <ul className="flex flex-wrap gap-1">
          {picked.map((link, index) => (
            <li key={index} className="flex items-center rounded-md bg-hover pl-2">
              {link.text}
              {remove(link)}
            </li>
          ))}
        </ul>
      )}
      <Popover.Portal>
        <Popover.Content
          id={listId}
          role={options.length > 0 ? 'listbox' : 'status'}
          aria-label={`Records for ${field}`}
          sideOffset={4}
          className="overlay max-h-64 w-(--radix-popover-trigger-width) overflow-y-auto p-1"
          onOpenAutoFocus={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onMouseDown={(event) => event.preventDefault()}
          onEscapeKeyDown={() => setSearch(null)}
        >
          {typeof found === 'string' && <p className="px-2 py-1.5 text-muted">{found}</p>}
          {options.map((link, index) => (
            // biome-ignore lint/a11y: the focus stays in the input, which handles the keys.
            <div
              key={link.key}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === active}
              className={clsx(
                'flex min-h-8 cursor-pointer items-center gap-3 rounded-md px-2',
                index === active && 'bg-hover',
              )}
              onPointerMove={() => setActive(index)}
              onClick={() => pick(link)}
            >
              <span className="flex-1 truncate">{link.text}</span>
              <span className="max-w-24 truncate font-mono text-muted text-xs">{link.key}</span>
            </div>
          ))}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
