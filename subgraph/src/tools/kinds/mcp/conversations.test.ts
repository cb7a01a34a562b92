import { Client } from '@modelcontextprotocol/client';
import { expect, test } from 'vitest';
import { Conversations } from './conversations.ts';

test.each([
  { length: 10, sent: 1200, kept: 1000 },
  { length: 1024 * 1024, sent: 10, kept: 8 },
])(
  'of $sent updates of $length characters that come at once, $kept are kept',
  async ({ length, sent, kept }) => {
    const conversations = new Conversations(new Client({ name: 'test', version: '1' }), []);
    const heard = [];
    const relay = { client: 'one', progress: async ({ progress }) => heard.push(progress) };
    const message = 'x'.repeat(length);
    await conversations.hold('agent', relay, async (_more, { onprogress }) => {
      for (let progress = 0; progress < sent; progress++) onprogress({ progress, message });
      return { content: [] };
    });
    expect(heard).toEqual([...Array(kept).keys()]);
  },
);
