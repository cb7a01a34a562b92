/** Each coding agent's product name, by the name of its shipped manifest. */
export const CODING_AGENTS = new Map([
  ['claude-code', 'Claude Code'],
  ['codex', 'Codex'],
  ['gemini-cli', 'Gemini CLI'],
  ['opencode', 'opencode'],
]);
