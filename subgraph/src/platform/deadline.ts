const SLICES = 8;

/**
 * Rejects if the work takes longer than this. The work itself is not stopped.
 * Time is counted in slices. A blocked event loop uses up only one, so parsing a large payload is not taken for an
 * outage.
 */
export function withDeadline<T>(work: Promise<T>, ms: number): Promise<T> {
  return new Promise((resolve, reject) => {
    let left = SLICES;
    const timer = setInterval(() => {
      if (--left > 0) return;
      clearInterval(timer);
      // The answer may already be waiting, so I/O gets one more turn first.
      setImmediate(() => reject(new Error(`No answer within ${ms} ms`)));
    }, ms / SLICES);
    work.then(resolve, reject).finally(() => clearInterval(timer));
  });
}
