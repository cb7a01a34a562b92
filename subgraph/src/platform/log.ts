import { pino, type Logger } from 'pino';

export type Log = Logger;

/** Drivers attach statements, parameters and connection settings to their errors, so only these parts are kept. */
function describe(error: unknown) {
  if (!(error instanceof Error)) return { message: String(error) };
  const code = 'code' in error ? error.code : undefined;
  // The ORM's message begins with the statement and its values, which are cut so that only PostgreSQL's own message
  // is logged.
  const message = error.message.replace(/^(?:select|insert|update|delete|with)\b.* - /is, '');
  const frames = error.stack?.split('\n').filter((line) => line.startsWith('    at '));
  return { type: error.name, code, message, stack: frames?.join('\n') };
}

export const createLog = (level: string): Log => pino({ level, serializers: { err: describe } });
