import { onTestFinished, vi } from 'vitest';

/**
 * A time limit that no slow machine reaches, and a function that makes the latest timer of that length run out now.
 * Other timers stay real, since servers share the test's process.
 */
export function manualDeadline() {
  const timeoutMs = 61_234;
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  function expire(): void {
    const timer = timers.mock.calls.findLast(([, ms]) => ms === timeoutMs);
    if (!timer) throw new Error('No timer was set for the deadline.');
    timer[0]();
  }
  return { timeoutMs, expire };
}
