import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { approval } from './measures/approval.ts';
import { audit } from './measures/audit.ts';
import { floods } from './measures/floods.ts';
import { growth } from './measures/growth.ts';
import { timeline } from './measures/timeline.ts';
import { holds } from './measures/holds.ts';
import { hook } from './measures/hook.ts';
import { log } from './measures/log.ts';
import { mcp } from './measures/mcp.ts';
import { memory } from './measures/memory.ts';
import { oneAsk } from './measures/one-ask.ts';
import { pause } from './measures/pause.ts';
import { pure } from './measures/pure.ts';
import { reading } from './measures/reading.ts';
import { scale } from './measures/scale.ts';
import { start } from './measures/start.ts';
import { transports } from './measures/transports.ts';
import { Stage } from './support/stage.ts';

const MEASURES = {
  pure,
  reading,
  transports,
  'one-ask': oneAsk,
  holds,
  pause,
  approval,
  mcp,
  hook,
  start,
  log,
  scale,
  growth,
  timeline,
  audit,
  floods,
  memory,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '5' },
    seconds: { type: 'string', default: '2' },
    entries: { type: 'string', default: '1000000' },
    'memory-seconds': { type: 'string', default: '300' },
  },
});
const options = {
  rounds: Number(values.rounds),
  seconds: Number(values.seconds),
  entries: Number(values.entries),
  memorySeconds: Number(values['memory-seconds']),
};
if (!Object.values(options).every((value) => value > 0) || positionals.some((name) => !(name in MEASURES))) {
  console.error(
    `Usage: npm run bench -- [--rounds N] [--seconds N] [--entries N] [--memory-seconds N] [${Object.keys(MEASURES).join('|')}]...`,
  );
  process.exit(2);
}

console.log(
  `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node.js ${process.versions.node}\n`,
);
console.log('| Measure | Handrail | Beside it | Goal | Met |\n| --- | --- | --- | --- | --- |');
for (const [name, measure] of Object.entries(MEASURES)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const stage = new Stage();
  for (const row of await measure(stage, options).finally(() => stage.close())) {
    console.log(
      `| ${row.measure} | ${row.handrail} | ${row.beside} | ${row.goal} | ${row.met ? 'yes' : 'no'} |`,
    );
  }
}
