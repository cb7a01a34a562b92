export interface BodyMapping {
  /** What to pass on for one chunk, which may be nothing yet. If it throws, the body fails and its source is cancelled. */
  chunk(bytes: Uint8Array): Uint8Array;
  /** The next chunk is read once this resolves. */
  ready?(): Promise<void> | undefined;
  /** What to pass on last. */
  rest?(): Uint8Array;
  /** Called when the body has ended, failed or been cancelled. */
  over?(): void;
}

/** Does what `pipeThrough` does with one stream in place of two and a pipe, which cost more than a small message does. */
export function mapBody(body: ReadableStream<Uint8Array>, mapping: BodyMapping): ReadableStream<Uint8Array> {
  const reader = body.getReader();
  const cancel = (reason: unknown) => {
    mapping.over?.();
    return reader.cancel(reason).catch(() => undefined);
  };
  async function pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    for (;;) {
      await mapping.ready?.();
      const { done, value } = await reader.read();
      const bytes = done ? mapping.rest?.() : mapping.chunk(value);
      if (bytes?.length) controller.enqueue(bytes);
      if (done) {
        mapping.over?.();
        return controller.close();
      }
      if (bytes?.length) return;
    }
  }
  return new ReadableStream({
    pull: (controller) =>
      pull(controller).catch((error: unknown) => {
        void cancel(error);
        throw error;
      }),
    cancel,
  });
}
