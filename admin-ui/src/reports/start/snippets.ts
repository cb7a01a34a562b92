const json = (value: unknown) => JSON.stringify(value, null, 2);

const ASK = {
  query:
    'mutation ($input: GateInput!) { evaluateAction(input: $input) { outcome message actionId claimToken heldAction { edited } } }',
  variables: { input: { tool: 'run_command', payload: { command: 'echo hello' } } },
};

const REPORT =
  'mutation ($id: ID!, $token: String!, $result: JSON, $error: String) { completeHeldAction(id: $id, claimToken: $token, result: $result, error: $error) { state } }';

// Asking again after an approval claims the action, and a claim that is never reported ends as an unknown outcome.
const shellScript = (url: string, key: string) => String.raw`gate() {
  curl -sS ${url}/graphql \
    -H 'authorization: Bearer ${key}' \
    -H 'content-type: application/json' -d "$1"
}
field() { printf %s "$answer" | sed -En 's/.*"'"$1"'":"?([^",}]*).*/\1/p'; }

answer=$(gate '${JSON.stringify(ASK)}')
printf '%s\n' "$answer"

if [ "$(field outcome)" = CLAIMED ]; then
  if [ "$(field edited)" = true ]
  then report='"error":"This example does not run an edited command."'
  else report='"result":"'"$(echo hello)"'"'
  fi
  gate '{"query":"${REPORT}","variables":{"id":"'"$(field actionId)"'","token":"'"$(field claimToken)"'",'"$report"'}}'
fi`;

export const snippets = (url: string, key: string) => ({
  curl: shellScript(url, key),

  SDK: `import { Handrail } from '@handrail/sdk';

const handrail = new Handrail({ url: '${url}', key: '${key}' });
const runCommand = handrail.guard({
  name: 'run_command',
  execute: ({ command }) => console.log('Approved:', command),
});
await runCommand({ command: 'echo hello' });`,

  MCP: json({
    mcpServers: {
      handrail: { type: 'http', url: `${url}/mcp`, headers: { Authorization: `Bearer ${key}` } },
    },
  }),
});
