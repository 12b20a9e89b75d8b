import { setTimeout as sleep } from 'node:timers/promises';
import { deliverAlerts } from '@/lib/alerts/deliver-alerts';
import { syncAlerts } from '@/lib/alerts/sync-alerts';
import { messageOf } from '@/lib/errors';
import { fireDueSchedules } from '@/lib/schedules/queue-firings';

const TICK_MS = 2000;

/** Every worker does these, each at its own pace, so a slow mail server delays no schedule. */
const TICKS = {
  'Starting schedules': fireDueSchedules,
  'Looking for alerts': syncAlerts,
  'Sending alerts': deliverAlerts,
};

/** Answers the function that stops them. */
export function startTicks(): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const loops = Object.entries(TICKS).map(async ([doing, tick]) => {
    while (!signal.aborted) {
      await tick().catch((error) => console.error(`${doing} failed: ${messageOf(error)}`));
      await sleep(TICK_MS, undefined, { signal }).catch(() => {});
    }
  });
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}
