import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { ModelRequest, Protocol, ToolCall } from './protocols.ts';

const textsIn = (value: unknown): string[] =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [String(value)];

/** A model on loopback that keeps the agent's request open until a step says what to reply. */
export class ScriptedModel {
  #open: { response: ServerResponse; told: string } | undefined;
  readonly #server = createServer((request, response) => {
    this.#receive(request, response).catch(() => response.destroy());
  });

  constructor(private readonly protocol: Protocol) {}

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** What the agent has said since the last reply. It is undefined until the agent asks for the next one. */
  get told(): string | undefined {
    return this.#open?.told;
  }

  async listen(): Promise<void> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
  }

  reply(call: ToolCall | null): void {
    if (!this.#open) throw new Error('The agent is not waiting for the model.');
    this.#send(this.#open.response, call);
    this.#open = undefined;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  async #receive(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!this.protocol.path.test(request.url!.split('?')[0]!)) return void response.writeHead(404).end();
    const body = (await json(request)) as ModelRequest;
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    if (this.protocol.isSideJob(body)) return this.#send(response, null);
    this.#open = { response, told: textsIn(this.protocol.news(body)).join('\n') };
  }

  #send(response: ServerResponse, call: ToolCall | null): void {
    for (const event of this.protocol.reply(call))
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
    response.end();
  }
}
