const MOST_PATHS = 500;

interface PathCounts {
  path: string;
  /** Whether it comes several times in one parent, or is a JSON array's item. */
  isList: boolean;
  /** Its own values, and then those at any depth, over all of its occurrences. */
  own: number;
  all: number;
}

/** Counts what each path of a document holds, to tell where its rows are. */
export class PathSurvey {
  private readonly counts = new Map<string, PathCounts>();

  record(path: string, isList: boolean, own: number, all: number): void {
    const seen = this.counts.get(path);
    if (seen) Object.assign(seen, { isList: seen.isList || isList, own: seen.own + own, all: seen.all + all });
    else if (this.counts.size < MOST_PATHS * (isList ? 2 : 1)) this.counts.set(path, { path, isList, own, all });
  }

  /** Lists that are inside no other list, the fullest first. */
  outerLists(): string[] {
    const lists = this.ranked().filter(({ isList }) => isList);
    const paths = lists.map(({ path }) => path);
    return paths.filter((path) => !paths.some((outer) => isInside(path, outer)));
  }

  /** Every path that could give rows, the likeliest first. */
  choices(): string[] {
    const others = this.ranked().filter(({ isList, own }) => isList || own > 0);
    others.sort((a, b) => Number(b.isList) - Number(a.isList) || b.own - a.own);
    return [...new Set([...this.outerLists(), ...others.map(({ path }) => path)])];
  }

  ownValues(path: string): number {
    return this.counts.get(path)?.own ?? 0;
  }

  private ranked(): PathCounts[] {
    return [...this.counts.values()].sort((a, b) => b.all - a.all);
  }
}

export function isInside(path: string, outer: string): boolean {
  return path !== outer && path.startsWith(outer.endsWith('/') ? outer : `${outer}/`);
}
