'use client';

import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { formatRelative, formatUtc } from './format';

const Now = createContext(0);

/** Starts from the server's time, so that the first render is the same on both sides. */
export function ClockProvider({ serverTime, children }: { serverTime: number; children: ReactNode }): ReactNode {
  const [now, setNow] = useState(serverTime);
  useEffect(() => {
    const started = Date.now();
    const timer = setInterval(() => setNow(serverTime + Date.now() - started), 20_000);
    return () => clearInterval(timer);
  }, [serverTime]);
  return <Now value={Math.max(now, serverTime)}>{children}</Now>;
}

export function Time({ value }: { value: Date | string | null | undefined }): ReactNode {
  const now = use(Now);
  if (!value) return <span className="text-muted">—</span>;
  const date = new Date(value);
  return (
    <time dateTime={date.toISOString()} title={formatUtc(date)} className="whitespace-nowrap">
      {formatRelative(date, now)}
    </time>
  );
}
