import { isObject } from '../json-settings.ts';
import type { Definition } from './server-list.ts';

const pairs = (value: unknown) => (isObject(value) ? value : {});

const variable = (name: unknown) => `\${${String(name)}}`;

/** A server from any of the agents' settings, in the `mcpServers` form that Handrail imports. */
export function importable(server: Definition): Definition {
  const [command, ...args] = [server.command, server.args ?? []].flat();
  const passedOn = [server.env_vars ?? []]
    .flat()
    .map((item) => pairs(item).name ?? item)
    .map((name) => [name, variable(name)]);
  const fromVariables = Object.entries(server.env_http_headers ?? {}).map(([header, name]) => [
    header,
    variable(name),
  ]);
  const { bearer_token_env_var: token } = server;
  const definition = command
    ? {
        command,
        args,
        cwd: server.cwd,
        env: { ...Object.fromEntries(passedOn), ...pairs(server.env ?? server.environment) },
      }
    : {
        type: server.type === 'sse' ? 'sse' : 'http',
        url: server.httpUrl ?? server.url,
        headers: {
          ...pairs(server.headers ?? server.http_headers),
          ...Object.fromEntries(fromVariables),
          ...(token ? { Authorization: `Bearer ${variable(token)}` } : {}),
        },
      };
  // opencode writes a variable as {env:NAME}, and Gemini CLI allows $NAME.
  const text = JSON.stringify(definition).replace(
    /\{env:(\w+)\}|(?<=[" ])\$([A-Z_][A-Z\d_]*)(?=")/g,
    (_, a, b) => variable(a ?? b),
  );
  return JSON.parse(text) as Definition;
}
