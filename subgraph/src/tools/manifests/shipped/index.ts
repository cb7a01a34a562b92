import type { ShippedToolManifest } from '../manifest.entity.ts';
import { claudeCode } from './claude-code.ts';
import { entriesOf } from './define.ts';
import { github } from './github.ts';

const filesystem = {
  name: 'filesystem',
  description:
    'The reference filesystem server. Writing, editing and moving can each destroy what was there.',
  needsConnection: true,
  entries: entriesOf({
    'read.internal': `read_file read_text_file read_media_file read_multiple_files list_directory
      list_directory_with_sizes directory_tree search_files get_file_info list_allowed_directories`,
    'write.internal': 'create_directory',
    'write.destructive': 'write_file edit_file move_file',
  }),
};

const webFetch = {
  name: 'fetch',
  description: 'The reference fetch server.',
  needsConnection: true,
  entries: entriesOf({ 'read.external': 'fetch' }),
};

export const SHIPPED_MANIFESTS: ShippedToolManifest[] = [claudeCode, webFetch, filesystem, github];
