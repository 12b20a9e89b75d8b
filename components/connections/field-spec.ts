import type { SecretName } from '@/lib/connectors/settings';

export type Values = Record<string, string | number | boolean>;

/** How the form asks for one setting or secret. */
export interface FieldSpec {
  name: string;
  label: string;
  hint?: string;
  placeholder?: string;
  /** A line of text, unless it has `options`. */
  control?: 'number' | 'lines' | 'switch' | 'script';
  options?: Record<string, string>;
  /** Shown whenever the settings use a secret of its name. */
  isSecret?: boolean;
  when?: (values: Values) => boolean;
}

export interface Section {
  title: string;
  fields: FieldSpec[];
}

export function secret(name: SecretName, label: string, more?: Partial<FieldSpec>): FieldSpec {
  return { name, label, isSecret: true, ...more };
}

export function is(name: string, ...wanted: string[]): (values: Values) => boolean {
  return (values) => wanted.includes(String(values[name]));
}
