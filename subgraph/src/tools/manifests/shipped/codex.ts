import { entriesOf } from './define.ts';

export const codex = {
  name: 'codex',
  description: "Codex's built-in tools, which it performs itself once its hook has asked the gate.",
  needsConnection: false,
  entries: entriesOf(
    {
      'read.internal': `view_image tool_search list_agents list_agent_models wait_agent get_goal
      list_mcp_resources list_mcp_resource_templates`,
      'read.external': 'web_search read_mcp_resource',
      'write.internal':
        'apply_patch update_plan create_goal update_goal close_agent interrupt_agent stop_agent',
      // Codex's `send_message` is left out, since many other tools of that name write to the outside.
      'message.internal': 'request_user_input send_input',
      'machine.run': 'Bash',
      'agent.fanout': 'spawn_agent resume_agent followup_task',
    },
    {
      Bash: { shell: 'command', workdir: 'workdir' },
      apply_patch: { patch: 'command', writes: ['linked_files'] },
      view_image: { reads: ['path'] },
    },
  ),
};
