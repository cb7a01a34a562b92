import { Migration } from '@mikro-orm/migrations';

const reads = (...fields: string[]) => ({ roles: { reads: fields } });
const writes = (...fields: string[]) => ({ roles: { writes: fields } });

/**
 * What to lay over the entries of an accepted manifest, by the manifest's name and the tool's. No tool is added,
 * because one that has no category is refused, and only an owner may loosen that.
 */
const TIGHTENINGS = {
  'claude-code': {
    Bash: { roles: { shell: 'command' } },
    Monitor: { roles: { shell: 'command' } },
    PowerShell: { roles: { powershell: 'command' } },
    Read: reads('file_path'),
    Grep: reads('path', 'glob'),
    Glob: reads('path'),
    LS: reads('path'),
    LSP: reads('filePath'),
    NotebookRead: reads('notebook_path'),
    Artifact: reads('file_path', 'file_paths'),
    Write: writes('file_path'),
    Edit: writes('file_path'),
    MultiEdit: writes('file_path'),
    NotebookEdit: writes('notebook_path'),
  },
  filesystem: {
    read_file: reads('path'),
    read_text_file: reads('path'),
    read_media_file: reads('path'),
    read_multiple_files: reads('paths'),
    list_directory: reads('path'),
    list_directory_with_sizes: reads('path'),
    directory_tree: reads('path'),
    search_files: reads('path'),
    get_file_info: reads('path'),
    create_directory: writes('path'),
    write_file: writes('path'),
    edit_file: writes('path'),
    move_file: { roles: { moves: ['source'], writes: ['destination'] } },
  },
};

/** Stores argument roles and a connection's context, and tightens the shipped manifests that owners have accepted. */
export class ArgumentRoles extends Migration {
  override up(): void {
    this.addSql(`alter table "tool_classification" add column "roles" jsonb null;`);
    this.addSql(`alter table "tool_connection" add column "context" jsonb null;`);
    for (const [name, tightening] of Object.entries(TIGHTENINGS)) {
      this.addSql(`update tool_manifest set entries = (
        select jsonb_agg(
          entry || coalesce('${JSON.stringify(tightening)}'::jsonb -> (entry ->> 'pattern'), '{}') ||
          case when entry ->> 'pattern' in ('Skill', 'SlashCommand') and entry ->> 'category' = 'read.internal'
            then '{"category": "machine.run"}'::jsonb else '{}' end
          order by position)
        from jsonb_array_elements(entries) with ordinality listed (entry, position))
        where name = '${name}' and entries <> '[]';`);
    }
  }
}
