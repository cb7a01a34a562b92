import { signIn } from '../../testing/src/callers.ts';
import { createWorkspace } from '../../testing/src/workspace.ts';
import { OWNER } from './main-job.ts';

/** A program that uses the adapters with whichever versions of their libraries are installed beside it. */
export const PEERS_USER = `import assert from 'node:assert/strict';
import { Handrail } from '@handrail/sdk';
import { guardTools } from '@handrail/sdk/ai';
import '@handrail/sdk/bullmq';
import { humanOnly } from '@handrail/sdk/human-only';
import '@handrail/sdk/langchain';
import '@handrail/sdk/openai-agents';
import { generateText, stepCountIs, tool } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { buildSchema, graphql } from 'graphql';
import { z } from 'zod';

const { url, key, person, workspaceId } = JSON.parse(process.argv[2]!);
const handrail = new Handrail({ url, key });

async function approve({ id, digest }: { id: string; digest: string }, payload?: object) {
  const query = 'mutation ($id: ID!, $digest: String!, $payload: JSON) { approveHeldAction(id: $id, digest: $digest, editedPayload: $payload) { id } }';
  const response = await fetch(new URL('/graphql', url), {
    method: 'POST',
    headers: { ...person, 'content-type': 'application/json' },
    body: JSON.stringify({ query, variables: { id, digest, payload } }),
  });
  assert.doesNotMatch(await response.text(), /"errors"/);
}

const ran: number[] = [];
const deploy = tool({
  inputSchema: z.object({ version: z.number() }),
  execute: ({ version }) => (ran.push(version), \`version \${version} is live\`),
});

/** Runs the library's loop with a model that makes one call, and gives what the model was then told. */
async function told(toolName: string, version: number, options: Parameters<typeof guardTools>[2] = {}) {
  const step = (unified: string, part: object): any =>
    ({ content: [part], finishReason: { unified }, usage: { inputTokens: {}, outputTokens: {} }, warnings: [] });
  const steps = [
    step('tool-calls', { type: 'tool-call', toolCallId: 'one', toolName, input: JSON.stringify({ version }) }),
    step('stop', { type: 'text', text: 'Done.' }),
  ];
  const model = new MockLanguageModelV3({ doGenerate: async () => steps.shift() });
  const tools = guardTools(handrail, { [toolName]: deploy }, options);
  // @ts-expect-error Types that had decayed to any would let this pass.
  void tools[toolName]!.missing;
  await generateText({ model, tools, prompt: 'Go.', stopWhen: stepCountIs(3) });
  return JSON.stringify(model.doGenerateCalls[1]!.prompt.at(-1));
}

assert.match(await told('look_up', 1), /version 1 is live/);
assert.match(await told('unknown', 2), /error-text.*category/);
assert.match(await told('deploy', 3, { waitSeconds: 0 }), /error-text.*inbox/);
const onHold = (held: { id: string; digest: string }) => void approve(held, { version: 5 });
assert.match(await told('deploy', 4, { waitSeconds: 60, onHold }), /edit.*version 5 is live/);
assert.deepEqual(ran, [1, 5]);
await handrail.close();

const schema = humanOnly<{ headers: Record<string, string> }>(
  buildSchema('directive @humanOnly(reason: String!) on FIELD_DEFINITION type Query { pay: String @humanOnly(reason: "SPENDS_MONEY") }'),
  { url, headers: ({ headers }) => headers, workspaceId: () => workspaceId },
);
const pay = (headers: object) => graphql({ schema, source: '{ pay }', rootValue: { pay: 'paid' }, contextValue: { headers } });
assert.equal((await pay(person)).data?.pay, 'paid');
const refused = await pay({ authorization: \`Bearer \${key}\` });
assert.deepEqual([refused.data?.pay, refused.errors?.[0]?.extensions.code], [null, 'NON_HUMAN_ACTOR']);
`;

/** Makes a workspace for that program, and gives its argument. */
export async function preparePeersUser(url: string): Promise<string> {
  const workspace = await createWorkspace(await signIn(url, OWNER));
  const { owner } = workspace;
  await owner.classify('look_up', 'READ_EXTERNAL');
  await owner.classify('deploy', 'PUBLISH_EXTERNAL');
  const { key } = await workspace.agent();
  return JSON.stringify({ url, key, person: owner.headers, workspaceId: workspace.id });
}
