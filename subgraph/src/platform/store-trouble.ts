export const STORE_TROUBLES = ['UNREACHABLE', 'READ_ONLY', 'DISK_FULL'] as const;

/** Why a process is in safe mode. */
export type StoreTrouble = (typeof STORE_TROUBLES)[number];

/** Each follows the words "the database". */
export const TROUBLE_WORDS: Record<StoreTrouble, string> = {
  UNREACHABLE: 'is not answering',
  READ_ONLY: 'is read-only',
  DISK_FULL: 'has a full disk',
};

const BY_SQLSTATE: Record<string, StoreTrouble> = { '25006': 'READ_ONLY', '53100': 'DISK_FULL' };

export const sqlStateOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

/** Null unless the error, or the one that caused it, says that the database takes no writes at all. */
export const writeTroubleOf = (error: unknown): StoreTrouble | null =>
  BY_SQLSTATE[sqlStateOf(error)] ?? BY_SQLSTATE[sqlStateOf(error instanceof Error && error.cause)] ?? null;

/** SQLSTATE classes 22 and 23: the rows themselves are at fault, so trying again cannot help. */
export const isBadData = (error: unknown): boolean => /^2[23]/.test(sqlStateOf(error));
