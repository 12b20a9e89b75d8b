'use server';

import { redirect } from 'next/navigation';
import { z } from 'zod';
import { action } from '@/app/_lib/action';
import { saveRecord } from '@/lib/targets/browse/save-record';
import { suggestRecords } from '@/lib/targets/browse/suggest-records';
import { createKeyIndex } from '@/lib/targets/create-key-index';
import { addField } from '@/lib/targets/design/add-field';
import { createTable } from '@/lib/targets/design/create-table';
import {
  fieldDesignSchema,
  fieldSettingsSchema,
  tableDesignSchema,
  tableSettingsSchema,
} from '@/lib/targets/design/schema';
import { deletePolicy, savePolicy } from '@/lib/targets/policies/save-policy';
import { policySchema } from '@/lib/targets/policies/schema';
import { registerTable } from '@/lib/targets/register-table';
import { unregisterTable } from '@/lib/targets/unregister-table';
import { updateField } from '@/lib/targets/update-field';
import { updateTable } from '@/lib/targets/update-table';

const ofTable = z.object({ table: z.string() });
const ofField = ofTable.extend({ field: z.string() });
const entrySchema = z.object({ field: z.string(), text: z.string(), was: z.string().nullable().optional() });
const NO_REFRESH = { refresh: false };

export const registerTableAction = action('manage', ofTable, ({ table }, actor) => registerTable(table, actor));

export const unregisterTableAction = action('manage', ofTable, async ({ table }, actor) => {
  await unregisterTable(table, actor);
  redirect('/tables');
});

export const createTableAction = action('manage', tableDesignSchema, createTable, NO_REFRESH);

export const updateTableAction = action('manage', ofTable.extend({ settings: tableSettingsSchema }), (input, actor) =>
  updateTable(input.table, input.settings, actor),
);

export const addFieldAction = action('manage', ofTable.extend({ field: fieldDesignSchema }), (input, actor) =>
  addField(input.table, input.field, actor),
);

export const updateFieldAction = action('manage', ofField.extend({ settings: fieldSettingsSchema }), (input, actor) =>
  updateField(input.table, input.field, input.settings, actor),
);

export const indexFieldAction = action('manage', ofField, ({ table, field }, actor) =>
  createKeyIndex(table, [field], actor),
);

export const savePolicyAction = action('manage', ofTable.extend({ policy: policySchema }), (input, actor) =>
  savePolicy(input.table, input.policy, actor),
);

export const deletePolicyAction = action('manage', ofTable.extend({ id: z.int32() }), ({ table, id }, actor) =>
  deletePolicy(table, id, actor),
);

export const saveRecordAction = action(
  'manage',
  ofTable.extend({ id: z.string().nullable(), entries: z.array(entrySchema) }),
  ({ table, id, entries }, actor) => saveRecord(table, id, entries, actor),
);

export const suggestRecordsAction = action(
  'read',
  ofField.extend({
    search: z
      .string()
      .trim()
      .regex(/^\P{Cc}*$/u),
  }),
  ({ table, field, search }) => suggestRecords(table, field, search),
  NO_REFRESH,
);
