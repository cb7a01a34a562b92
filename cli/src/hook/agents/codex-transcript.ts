import { readFileSync } from 'node:fs';

const ATTEMPTS = 5;
const PAUSE_MS = 100;

interface Entry {
  payload?: { item?: { id?: string; exit_code?: number } };
}

function recordedExitCode(transcript: string, callId: string): number | undefined {
  try {
    const text = readFileSync(transcript);
    // Quotes in a command's output are escaped, so that cannot pass for this field.
    const at = text.lastIndexOf(`"id":${JSON.stringify(callId)}`);
    if (at < 0) return undefined;
    const line = text.toString('utf8', text.lastIndexOf('\n', at) + 1, text.indexOf('\n', at));
    const item = (JSON.parse(line) as Entry).payload?.item;
    return item?.id === callId && typeof item.exit_code === 'number' ? item.exit_code : undefined;
  } catch {
    return undefined;
  }
}

/** Reads a command's exit code from the session's transcript, which Codex may still be writing. */
export async function exitCodeOf(
  transcript: string | undefined,
  callId: string,
): Promise<number | undefined> {
  if (transcript === undefined) return undefined;
  for (let attempt = 1; ; attempt++) {
    const code = recordedExitCode(transcript, callId);
    if (code !== undefined || attempt === ATTEMPTS) return code;
    await new Promise((wake) => setTimeout(wake, PAUSE_MS));
  }
}
