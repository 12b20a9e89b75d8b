/** The first half of each advisory lock's key, chosen to stay clear of other programs in the same database. */
export const LOCK_SPACES = {
  migration: 0x7267_0001,
  /** With a table's oid: held by whatever loads or reverts that table. */
  targetTable: 0x7267_0002,
  /** With a run's id: held for as long as a process works on that run. */
  run: 0x7267_0003,
  /** With an undo's id: held for as long as a process works on it. */
  undo: 0x7267_0050,
  /** With a turn of a schedule's firing: held while a worker takes it. */
  firing: 0x7267_0070,
  /** With 0: held while alerts are raised and resolved. */
  alerts: 0x7267_0071,
  /** Shared by every process that uses the private cluster. */
  privateCluster: 0x7267_0100,
  /** With an import set's id: held while its rows are being staged. */
  load: 0x7267_0010,
  /** With 0: held while a data source is given its name. */
  dataSourceNames: 0x7267_0011,
  /** With a table's oid: held while an index is built on it. */
  keyIndex: 0x7267_0020,
  /** With 0: held while the demo is loaded. */
  demo: 0x7267_0021,
  /** With a source load's id: held while it is fetched, and while its file is archived. */
  fetch: 0x7267_0060,
  archive: 0x7267_0061,
} as const;
