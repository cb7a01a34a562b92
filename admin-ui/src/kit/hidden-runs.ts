// The server finds the same characters, in `policy/hidden-characters.ts`. A test compares the two.

// Persian parts a word with a non-joiner, and Indic scripts shape a consonant with a joiner after its virama.
const SPELLING = String.raw`\u200C(?<=[\p{scx=Arabic}&&[\p{L}\p{M}]].)[\p{sc=Arabic}&&\p{L}]|[\u200C\u200D](?<=[\u094D\u09CD\u0A4D\u0ACD\u0B4D\u0BCD\u0C4D\u0CCD\u0D4D\u0DCA].)`;
// What draws as nothing, as a mere gap, or moves its neighbours. A space, a tab and a line end are ordinary.
const HIDDEN = String.raw`(?![ \t\n]|\r\n|${SPELLING})([\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800\ufffc])\1*`;
const PICTURE = String.raw`\p{ExtPict}[\uFE0E\uFE0F\p{EMod}]?`;
const EMOJI_SHAPE = String.raw`\u{1F3F4}[\u{E0061}-\u{E007A}]{5}\u{E007F}|[#*0-9]\uFE0F\u20E3|${PICTURE}(?:\u200D${PICTURE}){0,4}`;
const PIECES = new RegExp(`${EMOJI_SHAPE}|${HIDDEN}`, 'gv');
const ONLY_HIDDEN = new RegExp(HIDDEN, 'gv');
// Keyboards put a selector after the older symbols and the thumbs, even where Unicode's list needs none.
const ONE_PICTURE = /^(?:.\p{EMod}?|[\u00A9-\u3299\u{1F44D}\u{1F44E}][\uFE0E\uFE0F])$/u;

// Unicode's list is slow to compile and to search, so it is built when first needed and its matches are kept.
let listed: RegExp | undefined;
const knownEmoji = new Set<string>();

function isEmoji(piece: string): boolean {
  if (ONE_PICTURE.test(piece) || knownEmoji.has(piece)) return true;
  listed ??= new RegExp(String.raw`^\p{RGI_Emoji}$`, 'v');
  // The match is copied, since a part of a string keeps the whole text alive.
  if (listed.test(piece)) knownEmoji.add(Array.from(piece).join(''));
  return knownEmoji.has(piece);
}

/** Finds each run of one hidden character. The joiners, selectors and tags of a real emoji hide nothing. */
export function* hiddenRuns(text: string): Generator<{ index: number; run: string; character: string }> {
  for (const { 0: piece, 1: hidden, index } of text.matchAll(PIECES)) {
    if (hidden) yield { index, run: piece, character: hidden };
    else if (!isEmoji(piece))
      for (const { 0: run, 1: character = '', index: offset } of piece.matchAll(ONLY_HIDDEN))
        yield { index: index + offset, run, character };
  }
}
