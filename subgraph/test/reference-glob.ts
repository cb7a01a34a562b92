/** Knows `*` and `?` only. Letter case matters. */
export function globMatches(pattern, text) {
  if (pattern === '') return text === '';
  if (pattern[0] === '*' && globMatches(pattern.slice(1), text)) return true;
  if (text === '') return false;
  if (pattern[0] === '*') return globMatches(pattern, text.slice(1));
  return (pattern[0] === '?' || pattern[0] === text[0]) && globMatches(pattern.slice(1), text.slice(1));
}

export const matchesInAnyCase = (pattern, text) => globMatches(pattern.toUpperCase(), text.toUpperCase());
