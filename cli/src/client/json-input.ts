import { markRounded } from '@handrail/subgraph/exact-numbers';
import { jsonFlaw } from '@handrail/subgraph/json-flaws';
import { parse } from 'lossless-json';
import { badInput } from './exit.ts';
import { readTextFile, sourceOf } from './text-input.ts';

function parseOnce(text: string, source: string): unknown {
  try {
    // JSON.parse would drop a repeated key, and the gate would judge something else.
    parse(text);
    return JSON.parse(markRounded(text));
  } catch (error) {
    throw badInput(`${source} is not usable JSON: ${(error as Error).message}.`);
  }
}

export function parseJson(text: string, source: string): unknown {
  if (text.trim() === '') throw badInput(`${source} is empty. For no arguments, write {}.`);
  const value = parseOnce(text, source);
  const flaw = jsonFlaw(value, '$');
  if (flaw) throw badInput(`${source} is not usable JSON: ${flaw}`);
  return value;
}

export const readJson = async (file: string): Promise<unknown> =>
  parseJson(await readTextFile(file), sourceOf(file));
