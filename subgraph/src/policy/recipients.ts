const RECIPIENT_FIELD =
  /^(?:to|b?cc)(?:[_-]?(?:address|e?mail).*)?$|recipient|^e?mail(?:s|[_-]?address(?:es)?)?$/i;

function collect(value: unknown, isRecipient: boolean, found: Set<string>): void {
  if (typeof value === 'string' && isRecipient) {
    for (const word of value.toLowerCase().split(/[\s,;<>"()]+/)) if (word.includes('@')) found.add(word);
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, item] of Object.entries(value))
      if (!/^(?:from|sender|reply[_-]?to)$/i.test(key))
        collect(item, isRecipient || RECIPIENT_FIELD.test(key), found);
  }
}

/** The addresses in a payload's recipient fields, at any depth, in lower case. */
export function recipientsOf(payload: unknown): Set<string> {
  const found = new Set<string>();
  collect(payload, false, found);
  return found;
}
