import { foldKey } from '@/lib/targets/key-text';
import type { Workspace } from '@/lib/targets/records/workspace';
import type { Choice, TargetColumn } from '@/lib/targets/types';
import { isProblem, type Problem, type ValueReader } from '@/lib/targets/values/types';
import type { Lookup, Miss } from './lookup';

const LISTED_CHOICES = 10;

/** Matches a choice by its value or its label, in any case. */
export class ChoiceLookup implements Lookup {
  readonly kind = 'choice';
  private readonly list: NonNullable<TargetColumn['choices']>;
  private byText = new Map<string, string>();
  /** How many of the list's choices `byText` holds. Another map of the run may add to the same list. */
  private indexed: Choice[] = [];

  constructor(
    private readonly column: TargetColumn,
    private readonly values: ValueReader,
    private readonly workspace: Workspace,
    private readonly runId: number | null,
  ) {
    this.list = column.choices as NonNullable<TargetColumn['choices']>;
  }

  find(text: string): string | Miss {
    if (this.indexed !== this.list.values) this.index();
    return this.byText.get(text) ?? this.byText.get(foldKey(text)) ?? { text, matches: 0 };
  }

  explain(): ReturnType<Lookup['explain']> {
    const { values } = this.list;
    const some = values.slice(0, LISTED_CHOICES).map(({ value }) => value);
    const choices = values.length ? ` (${some.join(', ')}${values.length > some.length ? ', …' : ''})` : '';
    const phrase = `is not a choice of ${this.column.name}${choices}. Correct it, or map it to a choice.`;
    return { reason: 'unknown_choice', phrase };
  }

  isSupplied(): boolean {
    return false;
  }

  create(text: string): Problem | null {
    const value = this.values.read(text);
    if (isProblem(value)) return value;
    const { list, workspace } = this;
    const answer = workspace.session
      .attempt([
        {
          sql: `insert into rowgate.choice (choice_list_id, value, label, created_by_run_id)
            values ($1::int, $2::text, $2::text, $3::int) on conflict do nothing`,
          parameters: [String(list.listId), value, this.runId === null ? null : String(this.runId)],
        },
      ])
      .wait();
    if ('refusal' in answer) return { problem: `cannot be made a choice: ${answer.refusal.message}.` };
    const earlier = list.values;
    const wasIndexed = this.indexed === earlier;
    list.values = [...earlier, { value, label: value }];
    if (wasIndexed) {
      this.byText.set(foldKey(value), value).set(value, value);
      this.indexed = list.values;
    }
    workspace.onTakeBack(() => {
      list.values = earlier;
    });
    return null;
  }

  /** An exact value wins over one in another case, and any value over a label. */
  private index(): void {
    const lastFirst = this.list.values.toReversed();
    this.byText = new Map([
      ...lastFirst.map(({ value, label }) => [foldKey(label), value] as const),
      ...lastFirst.map(({ value }) => [foldKey(value), value] as const),
      ...lastFirst.map(({ value }) => [value, value] as const),
    ]);
    this.indexed = this.list.values;
  }
}
