import { parse, type TomlError } from 'smol-toml';
import { FileProblem, readText } from './text-file.ts';

export function parseToml(file: string, text: string): Record<string, unknown> {
  try {
    return parse(text.replace(/^\ufeff/, ''), { integersAsBigInt: 'asNeeded' });
  } catch (error) {
    // The parser's message quotes the file, which may hold a secret.
    const { line } = error as TomlError;
    throw new FileProblem(`${file}, line ${line}: it is not valid TOML. Correct it, and try again.`);
  }
}

export const readToml = async (file: string) => parseToml(file, (await readText(file)) ?? '');
