// A server with the tools, prompts and resources that the suite's scenarios ask for.
import { setTimeout as sleep } from 'node:timers/promises';
import { CLIENT_CAPABILITIES_META_KEY, Server } from '@modelcontextprotocol/server';
import { serveUpstream } from '../src/mcp-upstream.ts';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==';
const SILENCE = 'UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQAAAAA=';

const text = (value) => ({ type: 'text', text: value });
const image = { type: 'image', data: PIXEL, mimeType: 'image/png' };
const embedded = (uri) => ({
  type: 'resource',
  resource: { uri, mimeType: 'text/plain', text: 'Embedded.' },
});
const says = (...content) => ({ content });
const user = (content) => ({ role: 'user', content });
const messages = (...contents) => ({ messages: contents.map(user) });

const form = (properties, message = 'Fill this in.') => ({
  method: 'elicitation/create',
  params: { message, requestedSchema: { type: 'object', properties } },
});
const field = (name, type = 'string') => form({ [name]: { type } });
const sample = (prompt) => ({
  method: 'sampling/createMessage',
  params: { messages: [user(text(prompt))], maxTokens: 100 },
});
const roots = { method: 'roots/list', params: {} };
const asks = (inputRequests, requestState?) => ({
  resultType: 'input_required',
  inputRequests,
  requestState,
});

/** Asks until every question has an answer, then repeats the answers. */
const asking =
  (questions, state?, wrap: (content) => object = says) =>
  (_args, { inputResponses = {}, requestState }) =>
    Object.keys(questions).every((key) => inputResponses[key]) && requestState() === state
      ? wrap(text(`${state ? 'state-ok ' : ''}${JSON.stringify(inputResponses)}`))
      : asks(questions, state);

async function inSteps(tell) {
  for (const step of [0, 50, 100]) {
    await tell(step);
    await sleep(50);
  }
  return says(text('Done.'));
}

const logging = (_args, request) => inSteps((step) => request.log('info', `At ${step}.`));
const titled = ['a', 'b', 'c'].map((value) => ({ const: value, title: value.toUpperCase() }));
const choices = { type: 'string', enum: ['a', 'b', 'c'] };

const TOOLS = {
  simple_text: () => says(text('Some text.')),
  image_content: () => says(image),
  audio_content: () => says({ type: 'audio', data: SILENCE, mimeType: 'audio/wav' }),
  embedded_resource: () => says(embedded('test://embedded-resource')),
  multiple_content_types: () => says(text('Three kinds:'), image, embedded('test://mixed-content-resource')),
  error_handling: () => ({ ...says(text('It failed, as it always does.')), isError: true }),
  tool_with_logging: logging,
  logging_tool: (_args, request) => request.log('info', 'Working.').then(() => says(text('Done.'))),
  tool_with_progress: (_args, { notify, _meta: { progressToken } }) =>
    inSteps(
      (progress) =>
        progressToken === undefined ||
        notify({ method: 'notifications/progress', params: { progressToken, progress, total: 100 } }),
    ),
  sampling: (args, request) => asking({ reply: sample(args.prompt) })(args, request),
  elicitation: (args, request) =>
    asking({ who: form({ username: { type: 'string' }, email: { type: 'string' } }, args.message) })(
      args,
      request,
    ),
  elicitation_sep1034_defaults: asking({
    defaults: form({
      name: { type: 'string', default: 'John Doe' },
      age: { type: 'integer', default: 30 },
      score: { type: 'number', default: 95.5 },
      status: { type: 'string', enum: ['active', 'inactive', 'pending'], default: 'active' },
      verified: { type: 'boolean', default: true },
    }),
  }),
  elicitation_sep1330_enums: asking({
    enums: form({
      untitledSingle: choices,
      titledSingle: { type: 'string', oneOf: titled },
      legacyEnum: { ...choices, enumNames: ['A', 'B', 'C'] },
      untitledMulti: { type: 'array', items: choices },
      titledMulti: { type: 'array', items: { anyOf: titled } },
    }),
  }),
  missing_capability: asking({ reply: sample('Say something.') }),
  streaming_elicitation: asking({ name: field('name') }),
  input_required_result_elicitation: asking({ user_name: field('name') }),
  input_required_result_sampling: asking({ capital_question: sample('Name a capital.') }),
  input_required_result_list_roots: asking({ client_roots: roots }),
  input_required_result_request_state: asking({ confirm: field('ok', 'boolean') }, 'asked'),
  input_required_result_tampered_state: asking({ confirm: field('ok', 'boolean') }, 'asked'),
  input_required_result_multiple_inputs: asking(
    { user_name: field('name'), greeting: sample('Greet me.'), client_roots: roots },
    'asked',
  ),
  input_required_result_multi_round(_args, { requestState }) {
    if (requestState() === 'second') return says(text('Done.'));
    return requestState() === 'first'
      ? asks({ step2: field('color') }, 'second')
      : asks({ step1: field('name') }, 'first');
  },
  input_required_result_capabilities(args, request) {
    const { elicitation, sampling } = request.envelope[CLIENT_CAPABILITIES_META_KEY];
    const questions = {
      ...(elicitation && { name: field('name') }),
      ...(sampling && { reply: sample('Greet me.') }),
    };
    return asking(questions)(args, request);
  },
};

const PROMPTS = {
  simple_prompt: () => messages(text('A prompt.')),
  prompt_with_arguments: ({ arg1, arg2 }) => messages(text(`arg1='${arg1}', arg2='${arg2}'`)),
  prompt_with_embedded_resource: ({ resourceUri }) => messages(embedded(resourceUri), text('Read that.')),
  prompt_with_image: () => messages(image, text('Look at that.')),
  input_required_result_prompt: asking({ user_context: field('context') }, undefined, messages),
};

const RESOURCES = {
  'test://static-text': { mimeType: 'text/plain', text: 'Some text.' },
  'test://static-binary': { mimeType: 'image/png', blob: PIXEL },
  'test://watched-resource': { mimeType: 'text/plain', text: 'Watched.' },
};

export async function startUpstream(revision: string) {
  // A trigger takes one of these off its list, or puts it back. A wholly new one would wait for an owner.
  const spare = { tools: true, prompts: true };
  const trigger = (list: keyof typeof spare) => () => {
    spare[list] = !spare[list];
    upstream.notify[`${list}Changed`]();
    return says(text('Changed.'));
  };
  const tools = {
    ...TOOLS,
    trigger_tool_change: trigger('tools'),
    trigger_prompt_change: trigger('prompts'),
  };
  const listed = (all: object, hasSpare: boolean) =>
    [...Object.keys(all), ...(hasSpare ? ['spare'] : [])].map((name) => ({
      name: `test_${name}`,
      description: name,
    }));
  const running =
    (all) =>
    ({ params }, { mcpReq }) =>
      all[params.name.slice('test_'.length)](params.arguments ?? {}, {
        ...mcpReq,
        _meta: mcpReq._meta ?? {},
      });

  const upstream = await serveUpstream(revision, () => {
    const changing = { listChanged: true };
    const capabilities = { tools: changing, prompts: changing, resources: {}, completions: {}, logging: {} };
    const server = new Server({ name: 'conformance', version: '1' }, { capabilities });
    server.setRequestHandler('tools/list', () => ({
      tools: listed(tools, spare.tools).map((tool) => ({ ...tool, inputSchema: { type: 'object' } })),
    }));
    server.setRequestHandler('tools/call', running(tools));
    server.setRequestHandler('prompts/list', () => ({ prompts: listed(PROMPTS, spare.prompts) }));
    server.setRequestHandler('prompts/get', running(PROMPTS));
    server.setRequestHandler('resources/list', () => ({
      resources: Object.keys(RESOURCES).map((uri) => ({ uri, name: uri, description: uri })),
    }));
    server.setRequestHandler('resources/templates/list', () => ({
      resourceTemplates: [{ uriTemplate: 'test://template/{id}/data', name: 'data' }],
    }));
    server.setRequestHandler('resources/read', ({ params: { uri } }) => ({
      contents: [{ uri, ...(RESOURCES[uri] ?? { mimeType: 'text/plain', text: `Data of ${uri}` }) }],
    }));
    server.setRequestHandler('completion/complete', ({ params }) => ({
      completion: { values: [`${params.argument.value}is`] },
    }));
    return server;
  });
  return upstream;
}
