import { afterEach, expect, it, vi } from 'vitest';
import { noteCall, reportCallsTo, startWatchdog } from './watchdog';

afterEach(() => vi.useRealTimers());

it('gives up only on one call that outlasts its limit', () => {
  vi.useFakeTimers();
  const { clock, signal, stop } = startWatchdog();
  reportCallsTo(clock);
  for (const seconds of [60, 60, 0, 0]) {
    noteCall(seconds);
    vi.advanceTimersByTime(seconds ? 59_000 : 600_000);
  }
  expect(signal.aborted).toBe(false);
  noteCall(60);
  vi.advanceTimersByTime(70_000);
  expect(signal.reason.message).toMatch(/time limit of 60 s/);
  stop();
});
