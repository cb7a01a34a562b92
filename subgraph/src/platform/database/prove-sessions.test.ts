import { Client } from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { proveSessions } from './prove-sessions.ts';

test.each([
  ['could not write init file', 'XX000', "PostgreSQL's disk is full"],
  ['could not write init file: No space left on device', '53100', "PostgreSQL's disk is full"],
  ['password authentication failed', '28P01', 'Cannot reach PostgreSQL (password authentication failed)'],
])('a session that is refused with "%s" stops the start with its cause', async (message, code, cause) => {
  const refusal = Object.assign(new Error(message), { code });
  const connecting = vi.spyOn(Client.prototype, 'connect').mockRejectedValue(refusal);
  onTestFinished(() => connecting.mockRestore());
  await expect(proveSessions('postgres://127.0.0.1/unused')).rejects.toThrow(cause);
});
