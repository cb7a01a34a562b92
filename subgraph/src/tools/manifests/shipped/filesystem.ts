import { entriesOf } from './define.ts';

const READS_PATH = { reads: ['path'] };
const WRITES_PATH = { writes: ['path'] };

export const filesystem = {
  name: 'filesystem',
  description:
    'The reference filesystem server. Writing, editing and moving can each destroy what was there.',
  needsConnection: true,
  entries: entriesOf(
    {
      'read.internal': `read_file read_text_file read_media_file read_multiple_files list_directory
      list_directory_with_sizes directory_tree search_files get_file_info list_allowed_directories`,
      'write.internal': 'create_directory',
      'write.destructive': 'write_file edit_file move_file',
    },
    {
      read_file: READS_PATH,
      read_text_file: READS_PATH,
      read_media_file: READS_PATH,
      read_multiple_files: { reads: ['paths'] },
      list_directory: READS_PATH,
      list_directory_with_sizes: READS_PATH,
      directory_tree: READS_PATH,
      search_files: READS_PATH,
      get_file_info: READS_PATH,
      create_directory: WRITES_PATH,
      write_file: WRITES_PATH,
      edit_file: WRITES_PATH,
      move_file: { moves: ['source'], writes: ['destination'] },
    },
  ),
};
