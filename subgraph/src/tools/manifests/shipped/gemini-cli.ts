import { entriesOf } from './define.ts';

export const geminiCli = {
  name: 'gemini-cli',
  description: "Gemini CLI's built-in tools, which it performs itself once its hook has asked the gate.",
  needsConnection: false,
  entries: entriesOf(
    {
      'read.internal': `read_file read_many_files list_directory glob grep_search get_internal_docs activate_skill
      enter_plan_mode exit_plan_mode list_mcp_resources list_background_processes read_background_output
      tracker_get_task tracker_list_tasks tracker_visualize`,
      'read.external': 'web_fetch google_web_search read_mcp_resource',
      'write.internal': `write_file replace write_todos update_topic complete_task
      tracker_create_task tracker_update_task tracker_add_dependency`,
      'message.internal': 'ask_user',
      'machine.run': 'run_shell_command',
      'agent.fanout': 'invoke_agent',
    },
    {
      run_shell_command: { shell: 'command', workdir: 'dir_path' },
      read_file: { reads: ['file_path'] },
      read_many_files: { reads: ['include'] },
      grep_search: { reads: ['dir_path', 'include_pattern'], search: 'pattern' },
      write_file: { writes: ['file_path'] },
      replace: { writes: ['file_path'] },
    },
  ),
};
