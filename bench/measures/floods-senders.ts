import { once } from 'node:events';
import { Readable } from 'node:stream';
import { Pool, WebSocket } from 'undici';
import type { Stage } from '../support/stage.ts';

const ASK = 'mutation ($input: GateInput!) { evaluateAction(input: $input) { outcome reason } }';
const LIST =
  'mutation ($inputs: [JSON]!) { evaluateActions(inputs: $inputs) { verdict { outcome reason } error { message } } }';
const SOCKET_BYTES_A_MS = 70 * 1024;
const PAYLOAD = '@payload';

export interface Target {
  url: string;
  headers: Record<string, string>;
}

/** Sends one ask, whose payload is the JSON in these pieces, and resolves with the text of the answer. */
export type Send = (payload: Buffer[], waitSeconds: number) => Promise<string>;
export type Operation = (waitSeconds: number) => object;
export type Transport = (stage: Stage, target: Target, operation?: Operation) => Send | Promise<Send>;

/** The large piece is never copied or encoded again, so that sending takes little of the machine. */
function around(message: object, payload: Buffer[]): Buffer[] {
  const [first, ...rest] = JSON.stringify(message).split(`"${PAYLOAD}"`);
  return [Buffer.from(first!), ...rest.flatMap((text) => [...payload, Buffer.from(text)])];
}

const oneAsk: Operation = (waitSeconds) => ({
  query: ASK,
  variables: { input: { tool: 'deploy', payload: PAYLOAD, waitSeconds } },
});

export const fullList =
  (tool: string): Operation =>
  () => ({
    query: LIST,
    variables: {
      inputs: Array.from({ length: 100 }, (_, index) => ({ tool, payload: { index, with: PAYLOAD } })),
    },
  });

function posting(stage: Stage, { url, headers }: Target, path: string) {
  const pool = new Pool(url);
  stage.defer(() => pool.destroy());
  return async (pieces: Buffer[], extra: object = {}) => {
    const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
    const { body } = await pool.request({
      path,
      method: 'POST',
      headers: { 'content-type': 'application/json', 'content-length': `${length}`, ...headers, ...extra },
      body: length < 2 ** 20 ? Buffer.concat(pieces) : Readable.from(pieces),
    });
    return body.text();
  };
}

export const http: Transport = (stage, target, operation = oneAsk) => {
  const post = posting(stage, target, '/graphql');
  return (payload, waitSeconds) => post(around(operation(waitSeconds), payload));
};

/** Has one payload held, and from then on only reads it back. */
export const readingBack =
  (data: () => unknown): Transport =>
  async (stage, target) => {
    const ask = await http(stage, target);
    await ask([Buffer.from(JSON.stringify(data()))], 0);
    const post = posting(stage, target, '/graphql');
    return () => post([Buffer.from(JSON.stringify({ query: '{ heldActions { items { payload } } }' }))]);
  };

export const mcp =
  (name: string): Transport =>
  (stage, target) => {
    const post = posting(stage, target, '/mcp');
    const call = {
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name, arguments: PAYLOAD },
    };
    return (payload, waitSeconds) =>
      post(around(call, payload), {
        accept: 'application/json, text/event-stream',
        'x-handrail-wait': `${waitSeconds}`,
      });
  };

export const socket: Transport = async (stage, { url, headers }, operation = oneAsk) => {
  const client = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  stage.defer(() => client.close());
  await once(client, 'open');
  client.send(JSON.stringify({ type: 'connection_init', payload: headers }));
  await once(client, 'message');
  const waiting = new Map<string, (answer: string) => void>();
  client.addEventListener('message', ({ data }) => waiting.get(JSON.parse(data).id)?.(data));
  let sent = 0;
  let previous: Promise<unknown> = Promise.resolve();
  return (payload, waitSeconds) =>
    new Promise((resolve) => {
      const id = `${sent++}`;
      waiting.set(id, resolve);
      // Each message is masked in this process, so they are spaced out by their size.
      previous = previous.then(() => {
        const message = Buffer.concat(
          around({ id, type: 'subscribe', payload: operation(waitSeconds) }, payload),
        );
        client.send(message);
        return new Promise((next) => setTimeout(next, message.length / SOCKET_BYTES_A_MS).unref());
      });
    });
};
