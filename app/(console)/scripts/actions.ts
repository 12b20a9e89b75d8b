'use server';

import { z } from 'zod';
import { action } from '@/app/_lib/action';
import { deleteInclude, saveInclude } from '@/lib/scripts/library/includes';
import { deleteProperty, saveProperty } from '@/lib/scripts/library/properties';
import { deleteRule, saveRule } from '@/lib/scripts/library/rules';
import { includeSchema, propertySchema, ruleSchema } from '@/lib/scripts/library/schema';
import { loadVocabulary } from '@/lib/scripts/library/vocabulary';
import { trialSchema, tryScripts } from '@/lib/scripts/try-scripts';

const STAY = { refresh: false };

export const saveIncludeAction = action('manage', includeSchema, saveInclude);
export const savePropertyAction = action('manage', propertySchema, saveProperty);
export const saveRuleAction = action('manage', ruleSchema, saveRule);

// These two are called from the entry's own page, which would be gone by the time it was refreshed.
export const deleteIncludeAction = action('manage', z.int32(), deleteInclude, STAY);
export const deleteRuleAction = action('manage', z.int32(), deleteRule, STAY);
export const deletePropertyAction = action('manage', z.int32(), deleteProperty);

export const loadVocabularyAction = action('read', z.object({}), loadVocabulary, STAY);
export const tryScriptsAction = action('manage', trialSchema, tryScripts, STAY);
