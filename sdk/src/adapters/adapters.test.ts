import { useHandrail } from '@handrail/testing';
import { AIMessage } from '@langchain/core/messages';
import { fakeModel } from '@langchain/core/testing';
import { Agent, run, setTracingDisabled } from '@openai/agents';
import { assistantMessage, functionCall, ScriptedModel } from '@openai/agents/testing';
import * as ai from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import * as langchain from 'langchain';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { agentWorld } from '../../test/agent-world.ts';
import { OutcomeUnknownError } from '../index.ts';
import { guardTools as guardAiTools } from './ai.ts';
import { guardTools as guardLangChainTools } from './langchain.ts';
import { guardedTool } from './openai-agents.ts';

setTracingDisabled(true);
for (const name of ['LANGSMITH', 'LANGCHAIN'].flatMap((prefix) => [
  `${prefix}_TRACING`,
  `${prefix}_TRACING_V2`,
]))
  vi.stubEnv(name, 'false');

const installation = useHandrail();
const schema = z.object({ version: z.number() });

// Each runs its framework's loop with a model that makes one call, and gives what the model was then told.
const FRAMEWORKS = {
  async 'Vercel AI SDK'(handrail, { name, execute }, options) {
    const usage = { inputTokens: {}, outputTokens: {} };
    const call = { type: 'tool-call', toolCallId: 'call-1', toolName: name, input: '{"version":7}' };
    const steps = [
      { content: [call], finishReason: { unified: 'tool-calls' }, usage, warnings: [] },
      { content: [{ type: 'text', text: 'Done.' }], finishReason: { unified: 'stop' }, usage, warnings: [] },
    ];
    const model = new MockLanguageModelV3({ doGenerate: async () => steps.shift() });
    const tools = guardAiTools(handrail, { [name]: ai.tool({ inputSchema: schema, execute }) }, options);
    await ai.generateText({ model, tools, prompt: 'Go.', stopWhen: ai.stepCountIs(3) });
    return model.doGenerateCalls[1].prompt.at(-1).content[0].output.value;
  },

  async 'OpenAI Agents'(handrail, { name, execute }, options) {
    const model = new ScriptedModel([
      [functionCall(name, { version: 7 }, { callId: 'call-1' })],
      [assistantMessage('Done.')],
    ]);
    const tools = [guardedTool(handrail, { name, description: name, parameters: schema, execute }, options)];
    await run(new Agent({ name: 'agent', model, tools }), 'Go.');
    return model.lastCall.request.input.at(-1).output.text;
  },

  async LangChain(handrail, { name, execute }, options) {
    const model = fakeModel()
      .respondWithTools([{ name, args: { version: 7 } }])
      .respond(new AIMessage('Done.'));
    const tools = guardLangChainTools(handrail, [langchain.tool(execute, { name, schema })], options);
    await langchain.createAgent({ model, tools }).invoke({ messages: 'Go.' });
    return model.calls[1].messages.at(-1).content;
  },
};

describe.each(Object.entries(FRAMEWORKS))('%s', (_, loop) => {
  async function setUp() {
    const world = await agentWorld(installation);
    const execute = vi.fn(async ({ version }) => `version ${version} is live`);
    return { ...world, execute, turn: (name, options) => loop(world.handrail, { name, execute }, options) };
  }

  test('an allowed call runs', async () => {
    const { turn, execute } = await setUp();
    expect(await turn('look_up')).toBe('version 7 is live');
    expect(execute).toHaveBeenCalledOnce();
  });

  test('a held call waits and runs on approval, and the same call is then a new ask', async () => {
    const { turn, execute, owner, holds } = await setUp();
    expect(await turn('deploy', { onHold: (hold) => owner.approve(hold) })).toBe('version 7 is live');
    expect(await turn('deploy', { waitSeconds: 0 })).toContain('/inbox?held=');
    expect(execute).toHaveBeenCalledOnce();
    expect(await holds()).toMatchObject([{ state: 'WAITING' }, { state: 'EXECUTED' }]);
  });

  test('the model is told that an outcome which it had not heard is a replay', async () => {
    const { turn, execute, owner, holds } = await setUp();
    await turn('deploy', { waitSeconds: 0 });
    const [{ id }] = await holds();
    await installation.sql(`update held_action set state = 'UNKNOWN' where id = $1`, [id]);
    await owner.gql(`mutation { settleHeldAction(id: "${id}", happened: true) { id } }`);
    expect(await turn('deploy')).toMatch(/^This is a replay/);
    expect(execute).not.toHaveBeenCalled();
  });

  test('a call approved after the agent has finished is run by the loop', async () => {
    const { turn, execute, owner, agent, handrail, holds } = await setUp();
    expect(await turn('deploy', { waitSeconds: 0 })).toMatch(/Do not perform it.*\/inbox\?held=/);
    expect(execute).not.toHaveBeenCalled();
    handrail.performApproved();
    const { id } = await owner.approve((await holds())[0]);
    expect(await agent.holdReaches(id, 'EXECUTED', 'FAILED')).toMatchObject({ result: 'version 7 is live' });
    expect(execute).toHaveBeenCalledOnce();
  });

  test('an edit is what runs, and the model is told', async () => {
    const { turn, execute, owner } = await setUp();
    const told = await turn('deploy', {
      onHold: (hold) => owner.approve(hold, { editedPayload: { version: 6 } }),
    });
    expect(told).toMatch(/edited.*\{"version":6\}.*version 6 is live/);
    expect(execute.mock.calls.map(([input]) => input)).toEqual([{ version: 6 }]);
  });

  test("an edit that breaks the tool's schema fails without running", async () => {
    const { turn, execute, owner, holds } = await setUp();
    await turn('deploy', { onHold: (hold) => owner.approve(hold, { editedPayload: { version: 'six' } }) });
    expect(execute).not.toHaveBeenCalled();
    expect(await holds()).toMatchObject([{ state: 'FAILED' }]);
  });

  test("a tool's error is recorded as a failure", async () => {
    const { turn, execute, owner, holds } = await setUp();
    execute.mockRejectedValue(new Error('The disk is full.'));
    await turn('deploy', { onHold: (hold) => owner.approve(hold) });
    expect(await holds()).toMatchObject([{ state: 'FAILED', error: 'The disk is full.' }]);
  });

  test.each([new OutcomeUnknownError('No answer.'), new DOMException('No answer.', 'TimeoutError')])(
    'after %s the model is told not to retry, whether the call was allowed or approved',
    async (error) => {
      const { turn, execute, owner, holds } = await setUp();
      execute.mockRejectedValue(error);
      for (const name of ['look_up', 'deploy']) {
        const told = await turn(name, { onHold: (hold) => owner.approve(hold) });
        expect(told).toMatch(/No answer\..*may or may not have happened\. Do not retry it; tell a person\.$/);
      }
      expect(await holds()).toMatchObject([{ state: 'EXECUTING' }]);
    },
  );

  test('a rejection reaches the model with its reason', async () => {
    const { turn, execute, owner } = await setUp();
    const told = await turn('deploy', { onHold: (hold) => owner.reject(hold, 'Not on a Friday.') });
    expect(told).toMatch(/^A person rejected.*Do not retry.*Not on a Friday\.$/);
    expect(execute).not.toHaveBeenCalled();
  });

  test('a pause refuses the call', async () => {
    const { turn, execute, owner } = await setUp();
    await owner.pause();
    expect(await turn('look_up')).toContain('paused');
    expect(execute).not.toHaveBeenCalled();
  });
});
