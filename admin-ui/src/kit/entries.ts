/** A quoted text, a choice in braces or a set in brackets, even one that is still being typed. */
const GROUP = /(?<![\p{L}\p{N}])(["'`]).*?(?:\1|$)|\{(?:\{[^{}\n]*\}|[^}\n])*\}?|\[[^\]\n]*\]?/gmu;

/** Cuts text at line ends and, if asked, at commas. The last piece is what follows the last separator. */
export function cutEntries(text: string, atCommas: boolean): string[] {
  const masked = text.replace(GROUP, (group) => '_'.repeat(group.length));
  let start = 0;
  return masked.split(atCommas ? /[\r\n,،]/ : /[\r\n]/).map((piece) => {
    const entry = text.slice(start, start + piece.length);
    start += piece.length + 1;
    return entry;
  });
}

export const tidyEntries = (entries: readonly string[]): string[] => [
  ...new Set(entries.map((entry) => entry.trim()).filter(Boolean)),
];
