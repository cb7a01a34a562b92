/** What a review may decide about a route. */
export const DECISIONS = [
  'EXPOSED',
  'HUMAN_ONLY',
  'NOT_EXPOSED',
  'SECRET',
  'UNSUPPORTED',
  'UNDECIDED',
] as const;
