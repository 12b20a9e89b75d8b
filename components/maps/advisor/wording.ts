import { formatCount, formatNumber } from '@/components/ui/format';
import { type KeyAdvice, type KeyCandidate, SAMPLED_ROWS, type Weakness } from '@/lib/maps/advisor/types';

export function keyName({ parts }: KeyCandidate): string {
  return parts.map(({ source, target }) => target ?? source).join(' + ');
}

/** Never rounds a few to none, or nearly all to all. */
export function formatShare(part: number, whole: number): string {
  if (!whole) return '—';
  const percent = (100 * part) / whole;
  if (percent > 0 && percent < 0.1) return '<0.1%';
  return percent > 99.9 && percent < 100 ? '>99.9%' : `${formatNumber(percent)}%`;
}

export function describeWeakness({ kind, count }: Weakness, { changes }: KeyCandidate): string {
  const rows = formatCount(count, 'row');
  switch (kind) {
    case 'changes':
      return `It changed between loads in ${formatNumber(count)} of ${formatCount(changes?.compared ?? 0, 'row')} compared. Each such change inserts a duplicate.`;
    case 'misses':
      return `It finds a record for ${rows} fewer than another key does. Those would be inserted again.`;
    case 'repeats':
      return `It repeats in ${rows} of the file, which would overwrite an earlier row’s record.`;
    case 'several':
      return `It matches several records in ${rows}.`;
    case 'blank':
      return `It is blank in ${rows}.`;
    case 'unreadable':
      return `Its field cannot take the value in ${rows}.`;
    case 'chance':
      return 'It may be unique only by chance: no name or constraint says that it identifies a record.';
  }
}

/** What "coalesce on empty" would do with this key, if it would do anything. */
export function describeOnEmpty({ file, table, onEmpty }: KeyCandidate): string | null {
  const rows = `${formatCount(file.blank, 'row')} with a blank key`;
  if (onEmpty.records > 0) {
    const records = formatCount(onEmpty.records, 'record');
    const several = onEmpty.several ? ' Where several match, the oldest is overwritten.' : '';
    return `${formatNumber(onEmpty.rows)} of ${rows} would match ${records} whose key is blank too.${several}`;
  }
  if (file.blank > onEmpty.distinct)
    return `${rows} would be merged into ${formatCount(onEmpty.distinct, 'new record')}.`;
  if (file.blank) return `${rows} would be inserted, and overwritten by later ones with a blank key.`;
  return table.blank
    ? `No row’s key is blank now, but a later one could overwrite any of ${formatCount(table.blank, 'record')} with a blank key.`
    : null;
}

export function describeMethod({ rows, records, changesFrom, unexamined }: KeyAdvice): string {
  const sample = `“Changed” follows a sample of up to ${formatNumber(SAMPLED_ROWS)}`;
  const changes =
    changesFrom === 'table'
      ? `${sample} of the table’s records into this file, as no earlier load is kept.`
      : changesFrom
        ? `${sample} rows from each of ${formatCount(changesFrom, 'earlier load')} into the next.`
        : 'There is no earlier load to show what changes.';
  const leftOut = unexamined ? ` The last ${formatCount(unexamined, 'column')} of this wide file went unexamined.` : '';
  return `Counted over all ${formatCount(rows, 'row')} and ${formatCount(records, 'record')}. ${changes}${leftOut}`;
}
