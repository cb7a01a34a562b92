import { runHandrail, signInAndIssueKey } from './handrail.ts';
import { startGateway } from './hive-gateway.ts';
import { startHost } from './host.ts';

const AGENTS = [
  { id: 'writer', name: 'Writer' },
  { id: 'builder', name: 'Builder' },
];

console.log('Starting Handrail, a sample subgraph and a gateway…');
const handrail = await runHandrail(Number(process.env.PORT || 4000));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, handrail.stop);

async function federate(): Promise<void> {
  const host = await startHost(AGENTS, handrail.url);
  const subgraphs = { host: host.url, handrail: `${handrail.url}/graphql` };
  const gateway = await startGateway(subgraphs, Number(process.env.GATEWAY_PORT || 4100));
  const { key, cookie } = await signInAndIssueKey(handrail.url, handrail.owner);
  const curl = (header: string, query: string, flags = '-s') =>
    `curl ${flags} ${gateway.url} -H '${header}' -H 'content-type: application/json' -d '${JSON.stringify({ query })}'`;
  const asKey = `authorization: Bearer ${key}`;
  const retire = 'mutation { retireAgent(id: "builder") }';

  console.log(`
The gateway is at ${gateway.url}
Handrail is at ${handrail.url}. Sign in as ${handrail.owner.email} with the password ${handrail.owner.password}

1. Join the host's agents with their ladders from Handrail:
   ${curl(asKey, '{ agents { name resolvedLadder { entries { category rung } } } }')}

2. Try the host's human-only mutation with a key. It is refused, and shows in Handrail's Inbox:
   ${curl(asKey, retire)}

3. Send the same as the signed-in owner, and it runs:
   ${curl(`cookie: ${cookie}`, retire)}

4. Watch the pause, then pause the workspace in the browser:
   ${curl(asKey, 'subscription { pauseChanged { paused reason } }', "-sN -H 'accept: text/event-stream'")}

Ctrl-C stops all three and erases their data.`);
}

if (await handrail.running) {
  await federate().catch((error: Error) => {
    console.error(`${error.message}\nPORT and GATEWAY_PORT change the ports.`);
    process.exitCode = 1;
    handrail.stop();
  });
}
const [code] = await handrail.ended;
process.exit(process.exitCode ?? code ?? 1);
