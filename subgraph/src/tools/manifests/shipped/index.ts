import type { ShippedToolManifest } from '../manifest.entity.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { entriesOf } from './define.ts';
import { filesystem } from './filesystem.ts';
import { geminiCli } from './gemini-cli.ts';
import { github } from './github.ts';
import { opencode } from './opencode.ts';

const webFetch = {
  name: 'fetch',
  description: 'The reference fetch server.',
  needsConnection: true,
  entries: entriesOf({ 'read.external': 'fetch' }),
};

export const SHIPPED_MANIFESTS: ShippedToolManifest[] = [
  claudeCode,
  codex,
  geminiCli,
  opencode,
  webFetch,
  filesystem,
  github,
];
