import { boolean, integer, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { createdAt, id, table } from './namespace';

/** The tables that an admin has registered. Their columns are read from PostgreSQL's catalog. */
export const targetTables = table(
  'target_table',
  {
    id: id(),
    schemaName: text('schema_name').notNull(),
    tableName: text('table_name').notNull(),
    label: text('label').notNull(),
    displayColumn: text('display_column'),
    createdAt: createdAt(),
  },
  (target) => [unique().on(target.schemaName, target.tableName)],
);

export const targetTableId = () =>
  integer('target_table_id')
    .notNull()
    .references(() => targetTables.id, { onDelete: 'cascade' });

/** What the console knows of a column that PostgreSQL does not. */
export const columnSettings = table(
  'column_setting',
  {
    targetTableId: targetTableId(),
    columnName: text('column_name').notNull(),
    mandatory: boolean('mandatory').notNull().default(false),
    protected: boolean('protected').notNull().default(false),
    /** For an array column: the table whose primary keys it lists. */
    listOfTableId: integer('list_of_table_id').references(() => targetTables.id, { onDelete: 'set null' }),
  },
  (setting) => [primaryKey({ columns: [setting.targetTableId, setting.columnName] })],
);

export const dataPolicies = table('data_policy', {
  id: id(),
  targetTableId: targetTableId(),
  name: text('name').notNull(),
  condition: text('condition').notNull(),
  mandatory: text('mandatory').array().notNull(),
  readOnly: text('read_only').array().notNull(),
  appliesToImports: boolean('applies_to_imports').notNull(),
  active: boolean('active').notNull(),
});

/** Columns whose values come from a list kept in the console. */
export const choiceLists = table(
  'choice_list',
  {
    id: id(),
    targetTableId: targetTableId(),
    columnName: text('column_name').notNull(),
  },
  (list) => [unique().on(list.targetTableId, list.columnName)],
);

export const choices = table(
  'choice',
  {
    id: id(),
    choiceListId: integer('choice_list_id')
      .notNull()
      .references(() => choiceLists.id, { onDelete: 'cascade' }),
    value: text('value').notNull(),
    label: text('label').notNull(),
    /** The run that made it under `choiceAction: create`, so that undo can remove it. */
    createdByRunId: integer('created_by_run_id'),
  },
  (choice) => [unique().on(choice.choiceListId, choice.value)],
);
