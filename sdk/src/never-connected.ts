const BEFORE_SENDING = ['getaddrinfo', 'connect'];
/** `fetch` gave up connecting, or the server's certificate was not accepted. */
const NO_HANDSHAKE = /^UND_ERR_CONNECT_TIMEOUT$|CERT|^UNABLE_TO_VERIFY_LEAF_SIGNATURE$/;

/** Whether an error, or one of its causes, proves that no connection was made, so that nothing was sent. */
export function neverConnected(error: unknown): boolean {
  if (error instanceof AggregateError) return error.errors.every(neverConnected);
  if (!(error instanceof Error)) return false;
  const { syscall = '', code = '', cause } = error as NodeJS.ErrnoException;
  return BEFORE_SENDING.includes(syscall) || NO_HANDSHAKE.test(code) || neverConnected(cause);
}
