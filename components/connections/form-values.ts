import type { ZodType } from 'zod';
import { secretNamesOf } from '@/lib/connectors/describe-settings';
import { type Kind, type SecretName, type Secrets, type Settings, settingsSchema } from '@/lib/connectors/settings';
import type { FieldSpec, Values } from './field-spec';
import { SECTIONS } from './sections';

/** The schema's defaults, and a blank for each setting that has none. */
export function blankValues(kind: Kind): Values {
  const shape = settingsSchema.options.find((option) => option.shape.kind.value === kind)?.shape ?? {};
  const defaults = Object.entries<ZodType>(shape).map(([name, field]) => [name, field.safeParse(undefined).data ?? '']);
  return { ...Object.fromEntries(defaults), kind };
}

export function isShown({ name, isSecret, when }: FieldSpec, values: Values): boolean {
  return isSecret ? secretNamesOf(values as Settings).includes(name as SecretName) : (when?.(values) ?? true);
}

/** What a change to one field means for the others. */
export function withChange(values: Values, name: string, value: Values[string]): Values {
  const changed = { ...values, [name]: value };
  if (values.kind === 'ldap' && name === 'tls' && [389, 636].includes(Number(values.port))) {
    changed.port = value === 'tls' ? 636 : 389;
  }
  return changed;
}

/** Splits the form into settings and secrets. What is hidden goes back to its default. */
export function readForm(values: Values): { settings?: Settings; secrets: Secrets; errors: Record<string, string> } {
  const kind = values.kind as Kind;
  const input = { ...blankValues(kind), ...('hostKey' in values && { hostKey: values.hostKey }) } as Values;
  const secrets: Secrets = {};
  for (const field of SECTIONS[kind].flatMap(({ fields }) => fields)) {
    const value = values[field.name];
    if (!isShown(field, values)) continue;
    if (field.isSecret) secrets[field.name as SecretName] = (value as string) || undefined;
    else input[field.name] = field.control === 'number' ? Number.parseFloat(String(value)) : value;
  }
  const { data, error } = settingsSchema.safeParse(input);
  const errors = Object.fromEntries(error?.issues.toReversed().map(({ path, message }) => [path[0], message]) ?? []);
  return { settings: data, secrets, errors };
}
