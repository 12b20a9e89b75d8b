let received: Promise<NodeJS.Signals> | undefined;

/** Settles when the process is asked to stop. Repeats are ignored: under npm, one Ctrl-C arrives twice. */
export function stopSignal(): Promise<NodeJS.Signals> {
  received ??= new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => resolve(signal));
  });
  return received;
}
