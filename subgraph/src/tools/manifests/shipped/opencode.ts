import { entriesOf } from './define.ts';

export const opencode = {
  name: 'opencode',
  description: "opencode's built-in tools, which it performs itself once its plugin has asked the gate.",
  needsConnection: false,
  entries: entriesOf(
    {
      // opencode answers a malformed call with `invalid`, which does nothing but tell the model so.
      'read.internal':
        'read glob grep lsp skill invalid plan_exit list_mcp_resources list_mcp_resource_templates',
      'read.external': 'webfetch websearch read_mcp_resource',
      'write.internal': 'write edit apply_patch todowrite',
      'message.internal': 'question',
      'machine.run': 'bash',
      'agent.fanout': 'task',
    },
    {
      bash: { shell: 'command', workdir: 'workdir' },
      read: { reads: ['filePath'] },
      lsp: { reads: ['filePath'] },
      grep: { reads: ['path', 'include'], search: 'pattern' },
      write: { writes: ['filePath'] },
      edit: { writes: ['filePath'] },
      apply_patch: { patch: 'patchText', writes: ['linked_files'] },
    },
  ),
};
