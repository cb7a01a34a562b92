/** Asked before a schema is, because a schema that does not fit builds an error with a stack, on every call. */
export const methodOf = (message: unknown): unknown =>
  (message as { method?: unknown } | null | undefined)?.method;
