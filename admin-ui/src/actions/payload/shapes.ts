export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'string');

export const EMAIL_HEADERS = ['from', 'to', 'cc', 'bcc', 'subject'] as const;

export const isEmail = (payload: unknown): payload is Fields & { subject: string } =>
  isFields(payload) &&
  typeof payload.subject === 'string' &&
  (typeof payload.to === 'string' || isTextList(payload.to));

export const isCommand = (payload: unknown): payload is Fields & { command: string } =>
  isFields(payload) && typeof payload.command === 'string';
