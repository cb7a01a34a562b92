type Rewrite = (json: string) => string;

/** An event's `data` lines are one JSON text. Its other lines are kept. */
function rewriteEvent(lines: string[], rewrite: Rewrite): string {
  const isData = (line: string) => line.startsWith('data:');
  const json = lines.flatMap((line) => (isData(line) ? [line.slice('data:'.length)] : [])).join('\n');
  const changed = rewrite(json);
  const data = () => changed.split('\n').map((line) => `data: ${line.trimStart()}`);
  return `${(changed === json ? lines : [...lines.filter((line) => !isData(line)), ...data()]).join('\n')}\n\n`;
}

function inEvents(rewrite: Rewrite): TransformStream<string, string> {
  let lines: string[] = [];
  let unfinished = '';
  let afterReturn = false;
  return new TransformStream({
    transform(chunk, controller) {
      // A chunk can end between the two characters of a CRLF.
      const pieces = (afterReturn ? chunk.replace(/^\n/, '') : chunk).split(/\r\n?|\n/);
      afterReturn = chunk.endsWith('\r');
      pieces[0] = unfinished + pieces[0];
      unfinished = pieces.pop()!;
      for (const line of pieces) {
        if (line !== '') lines.push(line);
        else {
          controller.enqueue(rewriteEvent(lines, rewrite));
          lines = [];
        }
      }
    },
  });
}

function inWhole(rewrite: Rewrite): TransformStream<string, string> {
  let json = '';
  return new TransformStream({
    transform: (chunk) => void (json += chunk),
    flush: (controller) => controller.enqueue(rewrite(json)),
  });
}

/** Rewrites the text of each JSON message in a response, whether that is one message or a stream of events. */
export function rewriteMessages(response: Response, rewrite: Rewrite): Response {
  const { body, status, statusText } = response;
  if (!body) return response;
  const headers = new Headers(response.headers);
  headers.delete('content-length');
  const isStream = /^\s*text\/event-stream/i.test(headers.get('content-type') ?? '');
  const rewritten = body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(isStream ? inEvents(rewrite) : inWhole(rewrite));
  // TextEncoderStream reads one character at a time, and is slow for a large result.
  const encoded = new TransformStream<string, Uint8Array>({
    transform: (text, controller) => controller.enqueue(Buffer.from(text)),
  });
  return new Response(rewritten.pipeThrough(encoded), { status, statusText, headers });
}
