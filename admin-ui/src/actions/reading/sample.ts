import { isFields, type Fields } from '../payload/shapes.ts';

function jsonObject(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The arguments that a typed sample stands for: a JSON object as it is, and other text as the value at a dotted `field`. */
export function samplePayload(text: string, field: string | undefined): unknown {
  // A brace before a quote starts JSON, where one before a space and a word starts a shell's group.
  if (!field || /^\s*\{\s*["}]/.test(text)) return jsonObject(text);
  return field.split('.').reduceRight<unknown>((value, key) => ({ [key]: value }), text);
}
