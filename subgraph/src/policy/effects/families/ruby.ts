import { destroys, EVERYDAY, type Does, type Program, type Use } from '../program.ts';
import {
  ADDS_PACKAGES,
  CHANGES_ACCESS,
  CHANGES_DATABASE,
  CHANGES_LOGIN,
  CHANGES_PACKAGES,
  CHANGES_SETTINGS,
  DELETES_DATA,
  fixesWith,
  HANDLES_SECRETS,
  INLINE_CODE,
  INSTALLS_LISTED,
  INSTALLS_OUTSIDE,
  LOOKS_UP,
  projectTools,
  PUBLISHES_PACKAGE,
  RUNS_COMMAND,
  runsTasks,
  WITHDRAWS_PACKAGE,
} from './common.ts';

const EMPTIES_DATABASE =
  /^db:(?:drop|reset|purge|truncate_all|rollback|setup|seed:replant|(?:schema|structure):load|migrate:(?:reset|down|redo))/;

function tasks(use: Use): Does {
  for (const task of use.operands) {
    if (EMPTIES_DATABASE.test(task.text)) use.add(DELETES_DATA);
    else if (/^(?:credentials|secrets|encrypted):/.test(task.text)) use.add(HANDLES_SECRETS);
    else if (/^db:(?:migrate:status|version|schema:dump|test:prepare)$/.test(task.text)) continue;
    else if (task.text.startsWith('db:')) use.add(CHANGES_DATABASE);
    else runsTasks(use, [task]);
  }
  return EVERYDAY;
}

export const RUBY: readonly Program[] = [
  {
    names: 'bundle bundler',
    does: INSTALLS_LISTED,
    subcommands: {
      'install lock cache': { does: INSTALLS_LISTED, options: { '--path': 'write' } },
      'check list show info version platform': EVERYDAY,
      'outdated audit': LOOKS_UP,
      'add update': ADDS_PACKAGES,
      'remove clean': CHANGES_PACKAGES,
      config: CHANGES_SETTINGS,
      'exec e': RUNS_COMMAND,
    },
    examples: {
      everyday: ['bundle install', 'bundle exec rspec spec/deploy_spec.rb:12'],
      'publish.external': ['bundle exec rake release'],
    },
  },
  {
    names: 'gem',
    subcommands: {
      'list build contents which env environment': EVERYDAY,
      'search info outdated': LOOKS_UP,
      'install i uninstall update cleanup pristine sources': INSTALLS_OUTSIDE,
      push: PUBLISHES_PACKAGE,
      yank: WITHDRAWS_PACKAGE,
      owner: CHANGES_ACCESS,
      'signin signout': CHANGES_LOGIN,
    },
    examples: { 'publish.external': ['gem push a.gem'], 'machine.admin': ['gem install rails'] },
  },
  {
    names: 'rake',
    options: { '-f|--rakefile -r|--require': 'run', '-C|--directory': 'folder' },
    when: { '-e|--execute -E|--execute-continue -p|--execute-print': INLINE_CODE },
    judge: tasks,
    examples: { everyday: ['rake test', 'rake -T'], 'write.destructive': ['rake db:drop db:create'] },
  },
  {
    names: 'rails',
    takes: '-e|--environment',
    subcommands: {
      'test t generate g routes server s': EVERYDAY,
      'destroy d': destroys('removes generated files'),
      'runner r console c dbconsole db': INLINE_CODE,
    },
    judge: tasks,
    examples: {
      everyday: ['bin/rails test test/models', 'rails g migration DropUsers', 'rails db:migrate:status'],
      unusual: ['rails db:migrate', 'rails runner "User.count"'],
      'write.destructive': ['RAILS_ENV=test bin/rails db:schema:load'],
      'access.grant': ['rails credentials:show'],
    },
  },
  projectTools(
    'rspec rubocop standardrb cucumber brakeman srb steep yard jekyll',
    { everyday: ['rspec --fail-fast', 'rubocop -A app'] },
    fixesWith('-a', '-A'),
  ),
];
