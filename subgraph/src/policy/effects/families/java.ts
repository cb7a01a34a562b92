import { EVERYDAY, type Does, type Program, type Use } from '../program.ts';
import {
  CHANGES_DATABASE,
  DELETES_DATA,
  INLINE_CODE,
  NAMES_PROGRAM,
  PUBLISHES_PACKAGE,
  runsTasks,
} from './common.ts';

/** Reads Maven's goals and Gradle's tasks, of which a plugin's may do anything. */
function build(use: Use): Does {
  for (const word of use.values('-D', '-P'))
    use.touch({ ...word, text: word.text.replace(/^[^=]*=/, '') }, 'mention');
  for (const task of use.operands) {
    const { text } = task;
    if (/flyway.?(?:clean|undo)|dropAll/i.test(text)) use.add(DELETES_DATA);
    else if (/(?:^|:)jib(?::build)?$/.test(text)) use.add(PUBLISHES_PACKAGE);
    else if (
      use.program.startsWith('mvn') &&
      /^(?:exec|antrun|groovy):|^dependency:(?:get|copy|unpack)$|^[\w-]+\.[\w.-]+:/.test(text)
    )
      use.add(NAMES_PROGRAM);
    // Android names a variant of each task for release, as in `installRelease`.
    const name = text
      .replace(/^:.*:/, '')
      .replace(/^([a-z]+)Release|^publishToMavenLocal$|^spotless.*/, '$1');
    runsTasks(use, [{ ...task, text: name }]);
  }
  return EVERYDAY;
}

export const JAVA: readonly Program[] = [
  {
    names: 'mvn mvnw mvnd',
    options: { '-D|--define -P -T -pl|--projects -rf': 'text', '-f|--file -s|--settings': 'run' },
    flags: '-am -amd -ntp -fae -ff -fn',
    operands: 'text',
    judge: build,
    examples: {
      everyday: ['mvn -q clean install -DskipTests', './mvnw -pl api -am test -Dtest=DeployTest'],
      unusual: ['mvn exec:exec -Dexec.executable=sh', 'mvn -Dmaven.repo.local=/srv install'],
      'publish.external': ['mvn clean deploy', 'mvn release:perform'],
      'write.destructive': ['mvn flyway:clean'],
    },
  },
  {
    names: 'gradle gradlew gradlew.bat sbt ant lein',
    takes: '-I|--init-script',
    options: {
      '-D -P -x|--exclude-task --tests --console --configuration': 'text',
      '-p|--project-dir': 'folder',
    },
    when: { '-I|--init-script': NAMES_PROGRAM, '--scan --publishImage': PUBLISHES_PACKAGE },
    judge: (use) =>
      use.operands.some(({ text }) => /^(?:eval|set)\b/.test(text)) ? INLINE_CODE : build(use),
    examples: {
      everyday: [
        './gradlew :app:test --tests "*Deploy*"',
        './gradlew assembleRelease spotlessApply',
        'gradle build -x publish',
      ],
      'publish.external': [
        './gradlew publishToSonatype',
        'gradle :lib:publish',
        './gradlew jib',
        './gradlew bootBuildImage --publishImage',
      ],
    },
  },
  {
    names: 'java',
    wholeOptions: true,
    options: { '-jar': 'run', '-cp|-classpath|--class-path': 'mention' },
    optionsFirst: true,
    judge(use) {
      if (use.args.some(({ text }) => /^-(?:javaagent|agentlib|agentpath|XX:On)/.test(text)))
        use.add(NAMES_PROGRAM);
      const [main] = use.operands;
      if (main?.text.endsWith('.java')) use.touch(main, 'run');
      return runsTasks(use, use.operands.slice(0, 1));
    },
    examples: { everyday: ['java -version', 'java -jar target/app.jar'], unusual: ['java -jar /tmp/x.jar'] },
  },
  {
    names: 'flyway liquibase',
    subcommands: {
      'info validate status': EVERYDAY,
      'clean undo drop-all dropAll rollback*': DELETES_DATA,
      '*': CHANGES_DATABASE,
    },
    examples: { 'write.destructive': ['flyway clean'] },
  },
];
