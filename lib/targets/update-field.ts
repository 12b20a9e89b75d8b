import { db } from '@/db/connection';
import { columnSettings } from '@/db/schema/targets';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { loadCatalog } from './catalog';
import { saveChoices } from './design/save-choices';
import type { FieldSettings } from './design/schema';
import { findColumn, findRegisteredTable } from './find-table';
import { tableHref } from './table-names';
import type { Catalog, TargetColumn } from './types';

/** Changes what the console keeps about a field. The column itself is not altered. */
export async function updateField(
  tableName: string,
  fieldName: string,
  settings: FieldSettings,
  actor: Actor,
): Promise<void> {
  const catalog = await loadCatalog();
  const table = findRegisteredTable(catalog, tableName);
  const column = findColumn(table, fieldName);
  if (settings.choices?.length && (column.type.kind !== 'text' || column.reference)) {
    throw new RowgateError('invalid', `Only a plain text field can have a choice list, and ${fieldName} is not one.`);
  }
  const kept = {
    mandatory: settings.mandatory,
    protected: settings.protected,
    listOfTableId: settings.listOf ? listedTableId(column, settings.listOf, catalog) : null,
  };
  await db().transaction(async (tx) => {
    await tx
      .insert(columnSettings)
      .values({ targetTableId: table.registrationId, columnName: fieldName, ...kept })
      .onConflictDoUpdate({ target: [columnSettings.targetTableId, columnSettings.columnName], set: kept });
    const maxLength = column.type.kind === 'text' ? column.type.maxLength : null;
    if (settings.choices) await saveChoices(tx, table.registrationId, fieldName, settings.choices, maxLength);
    const link = `${tableHref(table.name)}/fields`;
    await recordAudit(
      actor,
      { action: 'Changed field', subject: `${table.name}.${fieldName}`, link, detail: settings },
      tx,
    );
  });
}

function listedTableId({ name, type, sqlType }: TargetColumn, listOf: string, catalog: Catalog): number {
  const listed = findRegisteredTable(catalog, listOf);
  const key = findColumn(listed, listed.primaryKey);
  if (type.kind === 'array' && type.element.kind === key.type.kind) return listed.registrationId;
  throw new RowgateError(
    'invalid',
    `A list of ${listed.name} records needs an array of ${key.sqlType}, and ${name} is ${sqlType}.`,
  );
}
