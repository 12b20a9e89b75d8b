import { quoteName } from '@/lib/targets/types';
import type { ReferenceLookup } from './reference-lookup';
import type { Field, Step } from './step';
import type { Link } from './waiting-links';

/** For each cycle that these links would close, the one whose row comes last. A link to its own record is a cycle. */
export function findCycleLinks(step: Step, field: Field, links: Link[]): Link[] {
  const parents = storedAncestry(step, field, links);
  const linkOf = new Map<string, Link>();
  const nodeOf = nodeNames(step, field, links);
  for (const link of links) {
    const node = nodeOf(link.recordId);
    if (!node) continue;
    linkOf.set(node, link);
    parents.set(node, link.value as string);
  }
  const cut: Link[] = [];
  const reachedFrom = new Map<string, string>();
  for (const start of linkOf.keys()) {
    let node: string | undefined = start;
    for (; node !== undefined && !reachedFrom.has(node); node = parents.get(node)) reachedFrom.set(node, start);
    // Coming upon a node of this same walk, other than at its very start, closes a cycle.
    if (node === undefined || reachedFrom.get(node) !== start) continue;
    let last: Link | undefined;
    let member = node;
    do {
      const link = linkOf.get(member);
      if (link && link.row >= (last?.row ?? 0)) last = link;
      member = parents.get(member) as string;
    } while (member !== node);
    if (last) cut.push(last);
  }
  return cut;
}

/** The stored parent of each record that the links point at, and of all their ancestors. */
function storedAncestry({ table, run }: Step, field: Field, links: Link[]): Map<string, string> {
  const node = table.columns[(field.reference as ReferenceLookup).spec.valueIndex];
  const pair = `record.${quoteName(node.name)}, record.${quoteName(field.column.name)}`;
  const rows = run.workspace.session.query(
    `with recursive ancestor(node, parent) as (
       select ${pair} from ${table.sqlName} record where record.${quoteName(node.name)} = any($1::text[]::${node.sqlType}[])
       union select ${pair} from ancestor join ${table.sqlName} record on record.${quoteName(node.name)} = ancestor.parent)
     select node::text, parent::text from ancestor where parent is not null`,
    [[...new Set(links.map((link) => link.value as string))]],
  );
  return new Map(rows as [string, string][]);
}

/** How other records name a record: by its id, unless the foreign key points at another unique column. */
function nodeNames({ reader }: Step, field: Field, links: Link[]): (id: string) => string | null | undefined {
  const { valueIndex } = (field.reference as ReferenceLookup).spec;
  if (valueIndex === reader.idIndex) return (id) => id;
  const records = reader.byIds(links.map((link) => link.recordId));
  const names = new Map(records.map(({ id, values }) => [id, values[valueIndex]]));
  return (id) => names.get(id);
}
