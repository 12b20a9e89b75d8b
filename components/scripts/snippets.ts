import type { MapDefinition } from '@/lib/maps/schema';
import type { StagingColumn } from '@/lib/staging/types';
import type { ScriptKind } from './script-kinds';

export interface Snippet {
  kind: ScriptKind;
  label: string;
  code: string;
}

/** Starters, written with this map's own columns and fields where it has ones that fit. */
export function snippetsFor(columns: StagingColumn[], definition: MapDefinition): Snippet[] {
  const column = (pattern: RegExp, otherwise: string) =>
    `source.${columns.find(({ name }) => pattern.test(name))?.name ?? otherwise}`;
  const field = (pattern: RegExp, otherwise: string) =>
    definition.fields.find(({ target }) => pattern.test(target))?.target ?? otherwise;
  const any = column(/./, 'u_name');
  const [number, email] = [column(/number|_id$|_no$/, 'u_employee_id'), column(/mail/, 'u_email')];
  return [
    {
      kind: 'onBefore',
      label: 'Update only',
      code: "if (action == 'insert') {\n  ignore = true;\n  status_message = 'This map only updates records that exist.';\n}",
    },
    {
      kind: 'onBefore',
      label: 'Skip leavers',
      code: `if (action == 'insert' && /^(left|leaver|terminated|t)$/i.test(${column(/status|state/, 'u_status')})) {\n  ignore = true;\n  status_message = 'No record is made for someone who has left.';\n}`,
    },
    {
      kind: 'map',
      label: 'Refuse a row',
      code: `if (${any}.nil()) {\n  error = true;\n  error_message = 'Say here what is wrong and what to do.';\n}`,
    },
    {
      kind: 'onAfter',
      label: 'Log each insert',
      code: "if (source.sys_import_state == 'inserted') {\n  log.info('Inserted {0}', target.getDisplayValue());\n}",
    },
    {
      kind: 'field',
      label: 'Join two columns',
      code: `answer = (${column(/first|given/, 'u_first_name')} + ' ' + ${column(/last|sur|family/, 'u_last_name')}).trim();`,
    },
    { kind: 'field', label: 'Use a default when blank', code: `answer = ${any} || 'Unknown';` },
    {
      kind: 'field',
      label: 'Match on either of two keys',
      code: `// For a key on sys_id: answer the record to update, or -1 to insert.
function find(field, value) {
  var record = new GlideRecord('${definition.target}');
  return value && record.get(field, value) ? record.sys_id : null;
}
answer = find('${field(/number|code/, 'employee_number')}', ${number}) || find('${field(/mail/, 'email')}', ${email}) || -1;`,
    },
  ];
}
