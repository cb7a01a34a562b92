import { mapBody } from './map-body.ts';

type Rewrite = (json: string) => string;

/** An event's `data` lines are one JSON text. Its other lines are kept. */
function rewriteEvent(lines: string[], rewrite: Rewrite): string {
  const isData = (line: string) => line.startsWith('data:');
  const json = lines.flatMap((line) => (isData(line) ? [line.slice('data:'.length)] : [])).join('\n');
  const changed = rewrite(json);
  const data = () => changed.split('\n').map((line) => `data: ${line.trimStart()}`);
  return `${(changed === json ? lines : [...lines.filter((line) => !isData(line)), ...data()]).join('\n')}\n\n`;
}

/** Takes a body's text piece by piece, and returns the rewritten messages that each piece completes. */
type Splitter = (piece: string, isLast: boolean) => string;

function inEvents(rewrite: Rewrite): Splitter {
  let lines: string[] = [];
  let unfinished = '';
  let afterReturn = false;
  return (piece) => {
    if (piece === '') return '';
    // A piece can end between the two characters of a CRLF.
    const parts = (afterReturn ? piece.replace(/^\n/, '') : piece).split(/\r\n?|\n/);
    afterReturn = piece.endsWith('\r');
    parts[0] = unfinished + parts[0];
    unfinished = parts.pop()!;
    let events = '';
    for (const line of parts) {
      if (line !== '') lines.push(line);
      else {
        events += rewriteEvent(lines, rewrite);
        lines = [];
      }
    }
    return events;
  };
}

function inWhole(rewrite: Rewrite): Splitter {
  let json = '';
  return (piece, isLast) => {
    json += piece;
    return isLast ? rewrite(json) : '';
  };
}

export const isEventStream = ({ headers }: Response): boolean =>
  /^\s*text\/event-stream/i.test(headers.get('content-type') ?? '');

/** Rewrites the text of each JSON message in a response, whether that is one message or a stream of events. */
export function rewriteMessages(response: Response, rewrite: Rewrite): Response {
  const { body, status, statusText } = response;
  if (!body) return response;
  const headers = new Headers(response.headers);
  headers.delete('content-length');
  const decoder = new TextDecoder();
  const split = isEventStream(response) ? inEvents(rewrite) : inWhole(rewrite);
  const rewritten = mapBody(body, {
    chunk: (bytes) => Buffer.from(split(decoder.decode(bytes, { stream: true }), false)),
    rest: () => Buffer.from(split(decoder.decode(), true)),
  });
  return new Response(rewritten, { status, statusText, headers });
}
