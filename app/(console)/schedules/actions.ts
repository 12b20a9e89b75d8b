'use server';

import { z } from 'zod';
import { action } from '@/app/_lib/action';
import { runNow } from '@/lib/schedules/queue-firings';
import { deleteSchedule, saveSchedule, setPaused } from '@/lib/schedules/schedules';
import { scheduleSchema } from '@/lib/schedules/schema';

const id = z.int32();

export const saveScheduleAction = action('manage', scheduleSchema, saveSchedule);
export const runNowAction = action('manage', id, runNow);
export const deleteScheduleAction = action('manage', id, deleteSchedule, { refresh: false });
export const setPausedAction = action('manage', z.object({ id, paused: z.boolean() }), (input, actor) =>
  setPaused(input.id, input.paused, actor),
);
