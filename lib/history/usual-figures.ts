import { type Counts, ROW_STATES } from './types';

export const FIGURES = ['rows', ...ROW_STATES, 'missing'] as const;
export type Figure = (typeof FIGURES)[number];
export type Figures = Record<Figure, number>;

/** How many of a feed's last committed runs say what is usual. */
export const USUAL_RUNS = 10;
/** With fewer, the first load, in which every row is an insert, would pass for usual. */
const FEWEST_RUNS_TO_JUDGE = 3;
const SMALL_DIFFERENCE = 10;
const ROWS_TOLERANCE = 0.25;
const UNUSUAL_MULTIPLE = 3;

export interface Usual {
  runs: number;
  median: Figures;
  lowest: Figures;
  highest: Figures;
}

export function figuresOf({ flagged: _flagged, ...counts }: Counts): Figures {
  return { rows: ROW_STATES.reduce((sum, state) => sum + counts[state], 0), ...counts };
}

export function usualOf(earlier: Figures[]): Usual | null {
  if (!earlier.length) return null;
  const ranked = (place: number) =>
    Object.fromEntries(
      FIGURES.map((name) => [name, earlier.map((figures) => figures[name]).sort((a, b) => a - b)[place]]),
    ) as Figures;
  const last = earlier.length - 1;
  return { runs: earlier.length, median: ranked(last >> 1), lowest: ranked(0), highest: ranked(last) };
}

/** The figures that are far from the feed's usual ones. More unchanged rows, or fewer changes, are never a worry. */
export function unusualFigures(figures: Figures, usual: Usual | null): Figure[] {
  if (!usual || usual.runs < FEWEST_RUNS_TO_JUDGE) return [];
  return FIGURES.filter((name) => {
    const [value, median] = [figures[name], usual.median[name]];
    if (name === 'ignored' || Math.abs(value - median) <= SMALL_DIFFERENCE) return false;
    return name === 'rows' ? Math.abs(value - median) > median * ROWS_TOLERANCE : value > median * UNUSUAL_MULTIPLE;
  });
}
