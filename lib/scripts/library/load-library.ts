import { COMMAND_LINE } from '@/lib/auth/actor';
import type { Catalog } from '@/lib/targets/types';
import type { ScriptLibrary } from '../types';
import { listIncludes } from './includes';
import { listProperties } from './properties';
import { listRules } from './rules';

export async function loadLibrary(catalog: Catalog): Promise<ScriptLibrary> {
  const [includes, properties, rules] = await Promise.all([
    listIncludes(),
    listProperties(COMMAND_LINE),
    listRules(catalog),
  ]);
  return {
    includes: Object.fromEntries(includes.filter(({ active }) => active).map(({ name, script }) => [name, script])),
    properties: Object.fromEntries(properties.map(({ name, value }) => [name, value ?? ''])),
    rules: rules.filter(({ active }) => active),
  };
}
