/** A variable that nothing has filled in, as Claude Code, VS Code, opencode, Gemini or Windows writes it. */
const VARIABLE = /\$\{[^{}]*\}|\{(?:env|file):[^{}]*\}|(?:^|[ =])(?:\$[A-Z_][A-Z\d_]*|%[A-Z_]{3,}%)$/;

/** What a README shows where a value of the reader's own belongs. */
const SAMPLE =
  /<[\w .-]{1,60}>|\{\{[\w .-]{1,60}\}\}|\[?(?:your|insert|replace|paste)[_ -][a-z_ -]{0,40}(?:token|key|secret|password|pat|id|here|me)\]?|[a-z_-]{0,40}(?:token|key)[_-](?:goes[_-])?here|(?:[a-z]{2,10}[_-]){0,2}(?:x{4,}|\*{3,}|\.{3}|…)|change[_-]?me/;

const SAMPLE_WORD = new RegExp(`(?:^|[ =/:])(?:${SAMPLE.source})(?=$|[ &/.@])`, 'i');
const SAMPLE_VALUE = new RegExp(`^(?:[\\w-]+=|Bearer )?(?:${SAMPLE.source}|/path/to/.*)$`, 'i');

/** For an address or a header, in which a placeholder is often one part. */
export const holdsPlaceholder = (text: string): boolean =>
  VARIABLE.test(text) ||
  /<[\w -]+>/.test(text) ||
  SAMPLE_WORD.test(text) ||
  /^\s*(?:Bearer\s*)?$/i.test(text);

/** For a command's argument or variable. It may be a script or a template, so only the whole of it counts. */
export const isSampleValue = (text: string): boolean => SAMPLE_VALUE.test(text.trim());
