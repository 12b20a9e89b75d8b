'use client';

import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { DescriptionList } from '@/components/ui/description-list';
import { Panel } from '@/components/ui/panel';
import type { ShownRecord } from '@/lib/targets/browse/records';
import type { TargetTable } from '@/lib/targets/types';
import { fieldValue } from './field-value';
import { RecordForm } from './record-form';

interface RecordFieldsProps {
  table: TargetTable;
  record: ShownRecord;
  canChange: boolean;
}

export function RecordFields({ table, record, canChange }: RecordFieldsProps): ReactNode {
  const [editing, setEditing] = useState(false);
  const edit = (
    <Button size="sm" onClick={() => setEditing(true)}>
      <Pencil /> Edit
    </Button>
  );
  return (
    <Panel title="Fields" actions={canChange && !editing && edit}>
      {editing ? (
        <RecordForm {...{ table, record }} onDone={() => setEditing(false)} />
      ) : (
        <div className="whitespace-pre-wrap">
          <DescriptionList
            items={table.columns.map((column, index) => ({
              label: column.name,
              value: fieldValue(column, record, index),
            }))}
          />
        </div>
      )}
    </Panel>
  );
}
