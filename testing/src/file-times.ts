import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BaseSequencer, type Reporter, type TestModule, type TestSpecification } from 'vitest/node';

const repository = fileURLToPath(new URL('../..', import.meta.url));
const RECORD = fileURLToPath(new URL('../../test-results/times.json', import.meta.url));

const recordedSeconds = (): Record<string, number> =>
  existsSync(RECORD) ? JSON.parse(readFileSync(RECORD, 'utf8')) : {};

/** Files that start processes or a browser are the slow ones. */
function guessSeconds(file: string): number {
  if (/^faults\/|\/(screens|start)\.test/.test(file)) return 60;
  return /^(e2e|examples|cli\/src\/commands)\//.test(file) ? 20 : 5;
}

/** Writes down how long each file took, slowest first. A file that did not run whole keeps its earlier time. */
export const recordTimes: Reporter = {
  onTestRunEnd(modules: readonly TestModule[]) {
    const seconds = recordedSeconds();
    for (const module of modules) {
      if (!module.ok() || [...module.children.allTests('skipped')].length > 0) continue;
      seconds[relative(repository, module.moduleId)] = Math.round(module.diagnostic().duration / 100) / 10;
    }
    const slowestFirst = Object.entries(seconds).sort(([, a], [, b]) => b - a);
    mkdirSync(dirname(RECORD), { recursive: true });
    writeFileSync(RECORD, `${JSON.stringify(Object.fromEntries(slowestFirst), null, 2)}\n`);
  },
};

/** Starts the slowest files first, so that a run does not end with one long file while other workers sit idle. */
export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const recorded = recordedSeconds();
    const secondsOf = ({ moduleId }: TestSpecification) => {
      const file = relative(repository, moduleId);
      return recorded[file] ?? guessSeconds(file);
    };
    return files.toSorted((a, b) => secondsOf(b) - secondsOf(a));
  }
}
