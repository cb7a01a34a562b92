import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { useHandrail } from '@handrail/testing';
import { launch, repository } from '@handrail/testing/launcher';
import { freePort, pythonPath } from '@handrail/testing/programs';
import { describe, expect, test } from 'vitest';

const handrail = useHandrail();

test.each(['ai-sdk', 'openai-agents', 'langchain'])(
  'the %s example publishes once approved, and exits',
  async (name) => {
    const { owner, agent } = await handrail.workspace();
    await owner.classify('publish_post', 'PUBLISH_EXTERNAL');
    const example = launch([process.execPath, '--import', 'tsx', `examples/${name}/main.ts`], {
      HANDRAIL_URL: handrail.url,
      HANDRAIL_KEY: (await agent()).key,
    });
    const [, id] = await example.printed(/held=([\w-]+)&/);
    await owner.approve(await owner.hold(id));
    expect(await example.ended).toMatchObject({
      code: 0,
      output: expect.stringMatching(/Published.*Spring sale/),
    });
    expect(await owner.hold(id)).toMatchObject({ state: 'EXECUTED', result: 'Published "Spring sale".' });
  },
);

describe('the Python example', () => {
  async function run(category, env = {}, words = []) {
    const { owner, agent } = await handrail.workspace();
    await owner.classify('publish_post', category, { confirmName: 'Create and edit' });
    const example = launch([pythonPath(), 'examples/python/main.py', ...words], {
      HANDRAIL_URL: handrail.url,
      HANDRAIL_KEY: (await agent()).key,
      ...env,
    });
    const held = async () => owner.hold((await example.printed(/held=([\w-]+)&/))[1]);
    return { owner, held, ended: example.ended };
  }

  async function expectNotPublished(ended, reason) {
    const { code, output } = await ended;
    expect(output).toMatch(reason);
    expect(output).not.toContain('Published');
    expect(code).toBe(1);
  }

  test('publishes at once on Auto, under the title that it is given', async () => {
    const { ended } = await run('WRITE_INTERNAL', {}, ['Team', 'news']);
    expect(await ended).toEqual({ code: 0, output: 'Published "Team news".\n' });
  });

  test('waits, publishes what the person edited, and reports it', async () => {
    const { owner, held, ended } = await run('PUBLISH_EXTERNAL');
    const hold = await held();
    expect(hold.payload).toEqual({ title: 'Spring sale' });
    const { id } = await owner.approve(hold, { editedPayload: { title: 'Summer sale' } });
    expect(await ended).toMatchObject({
      code: 0,
      output: expect.stringContaining('Published "Summer sale"'),
    });
    expect(await owner.hold(id)).toMatchObject({ state: 'EXECUTED', result: 'Published "Summer sale".' });
  });

  test('reports a tool that raises', async () => {
    const { owner, held, ended } = await run('PUBLISH_EXTERNAL');
    const { id } = await owner.approve(await held(), { editedPayload: { heading: 'Summer sale' } });
    await expectNotPublished(ended, /TypeError/);
    expect(await owner.hold(id)).toMatchObject({
      state: 'FAILED',
      error: expect.stringContaining('heading'),
    });
  });

  test('passes on the reason for a rejection', async () => {
    const { owner, held, ended } = await run('PUBLISH_EXTERNAL');
    await owner.reject(await held(), 'The sale is off.');
    await expectNotPublished(ended, /The sale is off/);
  });

  test('runs nothing with a wrong key, or when Handrail is down', async () => {
    const wrongKey = await run('WRITE_INTERNAL', { HANDRAIL_KEY: 'hr_wrong' });
    await expectNotPublished(wrongKey.ended, /^publish_post did not run.*key/);
    const down = await run('WRITE_INTERNAL', { HANDRAIL_URL: `http://127.0.0.1:${await freePort()}` });
    await expectNotPublished(down.ended, /^publish_post did not run.*refused/);
  });

  test.each(['main.py', 'over_mcp.py'])('the guide lists %s as it is', async (name) => {
    const read = (path) => readFile(join(repository, path), 'utf8');
    const listing = ['```python\n', await read(`examples/python/${name}`), '```'].join('');
    expect(await read('docs/guides/your-own-agent.md')).toContain(listing);
  });
});
