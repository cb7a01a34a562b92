import { HandrailError } from '@handrail/sdk/http';
import type { CliSettingsChangeFragment as Change } from '../generated/graphql.ts';
import { oneLine, printable } from '../terminal.ts';
import { send } from './api.ts';
import { openBrowser } from './browser.ts';
import { badInput, EXIT } from './exit.ts';
import { PROPOSE_SETTINGS, SETTINGS_DIFF, SETTINGS_FILE } from './operations/settings.ts';
import { notice, type Report } from './output.ts';
import { readTextFile, sourceOf } from './text-input.ts';

const NO_DIFFERENCE = 'Nothing differs.';
const MISTAKES = ['BAD_USER_INPUT', 'ABOVE_CEILING', 'ABOVE_WORKSPACE', 'SKIPS_RUNG'];
const MARKS = { LOOSENS: '  ! LOOSENS', MAY_LOOSEN: '  ? MAY LOOSEN', TIGHTENS: '  tightens', NEUTRAL: '' };

async function withFile<Answer>(path: string, ask: (file: string) => Promise<Answer>): Promise<Answer> {
  return ask(await readTextFile(path)).catch((error: unknown) => {
    const isMistake = error instanceof HandrailError && MISTAKES.includes(error.code);
    throw isMistake ? badInput(`${sourceOf(path)}: ${error.message}`) : error;
  });
}

function linesOf({ section, name, kind, effect, removed, added }: Change): string[] {
  const key = section.toLowerCase().replace(/_(.)/, (_, letter: string) => letter.toUpperCase());
  return [
    `${key}${name && ` ${JSON.stringify(name)}`} ${kind.toLowerCase()}${MARKS[effect]}`,
    ...removed.map((line) => `  - ${line}`),
    ...added.map((line) => `  + ${line}`),
  ].map(oneLine);
}

function summaryOf(changes: Change[]): string {
  const count = (wanted: Change['effect']) => changes.filter(({ effect }) => effect === wanted).length;
  return `Changes: ${changes.length}. Loosening: ${count('LOOSENS')}. Possibly loosening: ${count('MAY_LOOSEN')}.`;
}

export async function exportSettings(): Promise<Report> {
  const { settingsFile } = await send(SETTINGS_FILE, {});
  return { json: { file: settingsFile }, text: [printable(settingsFile.trimEnd())] };
}

export async function diffSettings(path: string): Promise<Report> {
  const { settingsFileDiff: json } = await withFile(path, (file) => send(SETTINGS_DIFF, { file }));
  const { changes, obstacle } = json;
  if (changes.length === 0) return { json, text: [NO_DIFFERENCE] };
  const warning = obstacle ? [oneLine(`It cannot be applied as it is. ${obstacle}`)] : [];
  return {
    json,
    text: [...changes.flatMap(linesOf), '', summaryOf(changes), ...warning],
    exit: EXIT.differs,
  };
}

export async function proposeSettings(path: string, { open }: { open: boolean }): Promise<Report> {
  const { proposeSettingsFile: proposal } = await withFile(path, (file) => send(PROPOSE_SETTINGS, { file }));
  if (!proposal) return { json: { url: null, changes: [] }, text: [NO_DIFFERENCE] };
  const { reviewUrl: url, ...rest } = proposal;
  notice(`${summaryOf(proposal.changes)} Digest: ${proposal.digest}`);
  notice('Nothing has changed yet. An owner must approve this in the browser:');
  if (open) await openBrowser(new URL(url));
  return { json: { url, ...rest }, text: [oneLine(url)], exit: EXIT.needsPerson };
}
