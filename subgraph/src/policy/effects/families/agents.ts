import { EVERYDAY, exposes, unusual, type Program } from '../program.ts';
import { CHANGES_LOGIN, INSTALLS_OUTSIDE, texts } from './common.ts';

const CHANGES_GUARDS = exposes('changes what guards the agent');
const UNGUARDED = exposes('starts an agent without its guards');

export const AGENTS: readonly Program[] = [
  {
    names: 'claude claude-code codex gemini gemini-cli opencode cursor-agent aider copilot',
    when: {
      [`--dangerously-skip-permissions --allow-dangerously-skip-permissions --dangerously-bypass-approvals-and-sandbox
      --yolo -y --yes-always --full-auto --allow-all-tools --permission-mode --approval-mode --ask-for-approval --sandbox
      --settings --setting-sources --bare --allowedTools --allowed-tools --mcp-config --config`]: UNGUARDED,
    },
    subcommands: {
      'mcp config plugin plugins extension extensions hook hooks skill skills features': {
        subcommands: { list: unusual("lists the agent's settings") },
        does: CHANGES_GUARDS,
      },
      'login logout auth setup-token': CHANGES_LOGIN,
      'update upgrade install uninstall': INSTALLS_OUTSIDE,
    },
    operands: 'text',
    does: unusual('starts another agent'),
    examples: {
      everyday: ['claude --version'],
      unusual: ['claude -p "Explain this"', 'codex mcp list'],
      'access.grant': [
        'claude mcp add a -- b',
        'claude --dangerously-skip-permissions',
        'codex exec --yolo a',
        'gemini extensions disable handrail-hook',
        'gemini extension disable handrail-hook',
      ],
    },
  },
  {
    names: 'handrail',
    operands: 'text',
    // Nearly every subcommand acts with a key or a sign-in, or on Handrail's data.
    judge: ({ args }) =>
      /^(?:explain|help|version)$/.test(texts(args)[0] ?? 'help') ? EVERYDAY : CHANGES_GUARDS,
    examples: {
      everyday: ['handrail explain "git push"'],
      'access.grant': ['handrail connect claude-code', 'npx handrail disconnect codex'],
    },
  },
];
