import { parse as parseJson, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { parse as parseToml, TomlError } from 'smol-toml';
import { badInput } from '../../../platform/errors.ts';
import { readPastedFile } from '../../../platform/pasted-file.ts';

// No message here quotes the text, as it may hold a secret.

/** TOML opens with a comment, a table's name or `key =`. */
const TOML_OPENING = /^(?:#|\[+ *[\w"']|[\w.-]+ *=)/;

function readToml(source: string): unknown {
  try {
    return parseToml(source, { integersAsBigInt: true });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const fault = error.message.split('\n')[0]!.replace('Invalid TOML document: ', '');
    throw badInput(`The file is not valid TOML: ${fault} on line ${error.line}.`);
  }
}

function readJson(text: string): unknown {
  // A README often shows an entry without the braces around it.
  const source = text.trimStart().startsWith('"') ? `{${text}\n}` : text;
  const errors: ParseError[] = [];
  const value: unknown = parseJson(source, errors, { allowTrailingComma: true });
  if (!errors[0]) return value;
  const line = source.slice(0, errors[0].offset).split('\n').length;
  const fault = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
  throw badInput(`The file is not valid JSON: ${fault.toLowerCase()} on line ${line}.`);
}

/** Reads an MCP client's settings, which are TOML, or JSON with comments. */
export function readServersText(typed: string): unknown {
  // A web page turns spaces into no-break ones, between a key and its value and after `Bearer`.
  const text = readPastedFile(typed, 4096).replaceAll('\u00A0', ' ');
  return TOML_OPENING.test(text.trimStart()) ? readToml(text) : readJson(text);
}
