import { hiddenRuns } from '@handrail/subgraph/hidden-characters';

const hex = (code: number) => code.toString(16).padStart(4, '0');

function replaceHidden(text: string, escape: (run: string, character: string) => string): string {
  let [shown, shownTo] = ['', 0];
  for (const { run, character, index } of hiddenRuns(text)) {
    shown += text.slice(shownTo, index) + escape(run, character);
    shownTo = index + run.length;
  }
  return shown + text.slice(shownTo);
}

function counted(run: string, character: string): string {
  const count = run.length / character.length;
  return `⟨U+${hex(character.codePointAt(0)!).toUpperCase()}${count > 1 ? `×${count}` : ''}⟩`;
}

/** Shows hidden characters and line breaks as escapes, so that others' text cannot rewrite the screen or forge a row. */
export const oneLine = (text: string): string =>
  replaceHidden(text, counted).replace(/([\t\r\n])\1*/g, counted);

/** The same, for text whose line breaks and tabs belong to it. */
export const printable = (text: string): string =>
  text.replaceAll('\r\n', '\n').replace(/[^\n\t]+/g, oneLine);

/** JSON that is safe on a terminal and still parses to exactly `value`. */
export const printableJson = (value: unknown, indent = 0): string =>
  replaceHidden(JSON.stringify(value, null, indent), (run) =>
    run.replace(/[^]/g, (unit) => `\\u${hex(unit.charCodeAt(0))}`),
  );
