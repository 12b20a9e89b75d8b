'use server';

import { z } from 'zod';
import { action } from '@/app/_lib/action';
import { loadDemo } from '@/lib/demo/load-demo';

export const loadDemoAction = action('manage', z.void(), (_, actor) => loadDemo(actor));
