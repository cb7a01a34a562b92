import { isCommand, isEmail } from '../payload/shapes.ts';

/** A few words by which to tell one held action from the next. */
export function headline({ payload, tool }: { payload?: unknown; tool: string }): string {
  const text = isEmail(payload) ? payload.subject : isCommand(payload) ? payload.command : '';
  return text.trim().length > 120 ? `${text.slice(0, 120).toWellFormed()}…` : text.trim() || tool;
}
