/** Waits and periods, in milliseconds. Whoever starts the services may give others in `config.intervals`. */
export const DEFAULT_INTERVALS = {
  /** How often workers look for approved work whose job was lost. */
  recoveryMs: 10_000,
  /** How often each process says that it is alive, and checks the database's timeline. */
  heartbeatMs: 2000,
  /** A process that is silent for this long has stopped uncleanly. */
  silentProcessMs: 10_000,
  /** After an outage, how long verdicts and claims wait for other processes to store the pauses that they hold. */
  latePausesMs: 5000,
  /** A receipt's commit waits for a disk, so it is given longer than a read before safe mode begins. */
  receiptDeadlineMs: 5000,
  /** How old a server's list of tools may be for a read to rely on it. A read refreshes one that is half as old. */
  recentToolsMs: 5000,
  /** How often a worker seals new entries of the record. */
  sealMs: 2000,
  /** A resume releases one batch in this time: ten seconds, and a margin for the batch to reach its hosts. */
  releaseWindowMs: 10_500,
  /** Events this close together share a notification. */
  notificationGatherMs: 1000,
  /** How often workers look for notifications to retry, to send after a quiet time, or whose job was lost. */
  notificationCatchUpMs: 10_000,
};

export type Intervals = typeof DEFAULT_INTERVALS;
