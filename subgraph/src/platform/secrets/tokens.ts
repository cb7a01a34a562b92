import { hash, randomBytes } from 'node:crypto';

export const newToken = (): string => randomBytes(32).toString('base64url');

/** Tokens are random and long, so a fast hash is enough to keep them out of the database. */
export const hashToken = (token: string): string => hash('sha256', token);
