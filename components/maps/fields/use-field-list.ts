import { useMemo, useState } from 'react';
import { proposeFieldMaps, proposeFieldSettings } from '@/app/(console)/maps/actions';
import { formatCount } from '@/components/ui/format';
import { toast } from '@/components/ui/toast';
import { useAction } from '@/components/ui/use-action';
import { columnOf, findSource } from '@/lib/maps/map-fields';
import { isSameJson } from '@/lib/maps/map-file';
import type { FieldMap } from '@/lib/maps/schema';
import { useEditorScope } from '../editor/editor-context';
import { useMapForm } from '../editor/map-form';
import { editField, newField, withFields } from './edit-fields';
import type { FieldActions } from './field-map';

export interface FieldList {
  actions: FieldActions;
  openIndex: number | undefined;
  addedIndex: number | undefined;
  add(start: Partial<FieldMap>): void;
  /** Adds proposals for the columns and fields that are not mapped yet. */
  propose(): void;
  proposing: boolean;
}

/** Every edit to the list of field maps, and which of its rows is open. */
export function useFieldList(): FieldList {
  const { importSetId, table, columns } = useEditorScope();
  const { current, patch } = useMapForm();
  const [openIndex, setOpenIndex] = useState<number>();
  const [addedIndex, setAddedIndex] = useState<number>();

  const actions = useMemo((): FieldActions => {
    const write = (fields: FieldMap[]) => patch(withFields(current(), fields));

    /** A reference that a person has just paired gets the settings that its values suggest, unless edited meanwhile. */
    async function proposeSettings(index: number): Promise<void> {
      const { fields } = current();
      const field = fields[index];
      if (importSetId === null || !field.source || !columnOf(table, field.target)?.reference) return;
      const pairs = fields.map(({ source, target }) => ({ source, target }));
      const request = proposeFieldSettings({ importSetId, target: table.name, fields: pairs, field: field.target });
      const result = await request.catch(() => undefined);
      if (!result?.ok || !result.data || !isSameJson(current().fields[index], field)) return;
      const { referenceField, hierarchy } = result.data;
      write(current().fields.with(index, { ...field, referenceField, hierarchy }));
    }

    return {
      edit(index, change) {
        const { fields } = current();
        write(fields.with(index, editField(fields[index], change)));
        if (change.script !== undefined) setOpenIndex(index);
        if (change.target || (change.source && !fields[index].source)) void proposeSettings(index);
      },
      remove(index) {
        write(current().fields.toSpliced(index, 1));
        setAddedIndex(undefined);
        setOpenIndex((open) => (open === undefined || open === index ? undefined : open - Number(open > index)));
      },
      toggle: (index) => setOpenIndex((open) => (open === index ? undefined : index)),
    };
  }, [current, patch, importSetId, table]);

  const proposal = useAction(proposeFieldMaps, {
    onSuccess(proposed) {
      const { fields } = current();
      const used = new Set(fields.map(({ source }) => findSource(columns, source)?.name));
      const fresh = proposed.filter(
        ({ source, target }) => !used.has(source) && !fields.some((field) => field.target === target),
      );
      // A second key would change which records the rows match.
      const hasKey = fields.some((field) => field.coalesce);
      patch({ fields: [...fields, ...fresh.map((field) => ({ ...field, coalesce: field.coalesce && !hasKey }))] });
      toast(
        fresh.length > 0
          ? `Added ${formatCount(fresh.length, 'field map')}.`
          : 'No other column plainly belongs to a field.',
      );
    },
  });

  return {
    actions,
    openIndex,
    addedIndex,
    add(start) {
      const { fields } = current();
      setAddedIndex(fields.length);
      patch({ fields: [...fields, newField(start)] });
    },
    propose: () => importSetId !== null && proposal.run({ importSetId, target: table.name }),
    proposing: proposal.pending,
  };
}
