import { runOnRelay } from '@/lib/relays/run-on-relay';
import { runTask } from './run-task';
import type { ConnectionInput } from './settings';
import type { Frame, Order } from './types';

/** Has the connection's relay carry out the order, or this process if it has none. */
export function sendTask({ settings, secrets, relayId }: ConnectionInput, order: Order): AsyncGenerator<Frame> {
  const task = { settings, secrets, ...order };
  return relayId === null ? runTask(task) : runOnRelay(relayId, task);
}
