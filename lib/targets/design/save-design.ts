import type { Transaction } from '@/db/connection';
import { columnSettings } from '@/db/schema/targets';
import { findRegisteredTable } from '../find-table';
import type { Catalog } from '../types';
import { saveChoices } from './save-choices';
import type { FieldDesign } from './schema';

/** Keeps what PostgreSQL cannot say of a new field: its choices, or the table that its list points at. */
export async function saveDesign(
  tx: Transaction,
  targetTableId: number,
  field: FieldDesign,
  catalog: Catalog,
): Promise<void> {
  await saveChoices(tx, targetTableId, field.name, field.type === 'choice' ? field.choices : []);
  if (field.type !== 'list') return;
  const listOfTableId =
    field.references === null ? targetTableId : findRegisteredTable(catalog, field.references).registrationId;
  await tx.insert(columnSettings).values({ targetTableId, columnName: field.name, listOfTableId });
}
