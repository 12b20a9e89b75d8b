import { and, eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { columnSettings } from '@/db/schema/targets';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { loadCatalog } from '../catalog';
import { findRegisteredTable } from '../find-table';
import { tableHref } from '../table-names';
import { alterDatabase } from './alter-database';
import { columnSql, indexSql, referenceTarget } from './field-sql';
import { saveDesign } from './save-design';
import type { FieldDesign } from './schema';

export async function addField(tableName: string, field: FieldDesign, actor: Actor): Promise<void> {
  const catalog = await loadCatalog();
  const { name, sqlName, registrationId } = findRegisteredTable(catalog, tableName);
  const column = columnSql(field, referenceTarget(catalog, name), catalog);
  await db().transaction(async (tx) => {
    await alterDatabase(tx, [`alter table ${sqlName} add column ${column}`, ...indexSql(field, sqlName, false)], {
      '42701': `${name} already has a field called ${field.name}. Choose another name.`,
      '23502': `The records of ${name} would have no ${field.name}. Add it as optional, then mark it mandatory in its settings.`,
    });
    // A dropped column of the same name may have left its settings behind.
    await tx
      .delete(columnSettings)
      .where(and(eq(columnSettings.targetTableId, registrationId), eq(columnSettings.columnName, field.name)));
    await saveDesign(tx, registrationId, field, catalog);
    const link = `${tableHref(name)}/fields`;
    await recordAudit(actor, { action: 'Added field', subject: `${name}.${field.name}`, link }, tx);
  });
}
