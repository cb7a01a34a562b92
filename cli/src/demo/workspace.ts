import { HttpTransport } from '@handrail/sdk/http';
import { LaunchError } from '../launch-error.ts';

interface Demo {
  url: string;
  origin: string;
  owner: { email: string; password: string };
  mailbox: { host: string; port: number };
}

const PREPARE = /* GraphQL */ `
  mutation PrepareDemo($smtp: SmtpConnectionInput!) {
    createSmtpConnection(input: $smtp) {
      id
    }
    lookUp: classifyTool(pattern: "look_up_order", category: READ_INTERNAL) {
      pattern
    }
    refund: classifyTool(pattern: "issue_refund", category: SPEND_COMMITMENT) {
      pattern
    }
    support: issueGateKey(label: "Sample agent", scope: AGENT, agentId: "support-agent") {
      key
    }
    coding: issueGateKey(label: "Sample coding agent", scope: AGENT, agentId: "coding-agent") {
      key
    }
    acceptToolManifest(input: { shipped: "claude-code" }) {
      id
    }
    grantStandingPermission(
      input: { agentId: "coding-agent", preset: "everyday", confirmName: "Run commands" }
    ) {
      id
    }
  }
`;

async function post(url: string, headers: Record<string, string>, body: unknown): Promise<Response> {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  if (response.ok) return response;
  throw new LaunchError(`${url} answered ${response.status}: ${await response.text()}`);
}

/** Does what an owner would do in the UI, through the same API, and returns the sample agents' keys. */
export async function prepareWorkspace({ url, origin, owner, mailbox }: Demo) {
  const signedIn = await post(`${url}/api/auth/sign-in/email`, { origin }, owner);
  const cookies = signedIn.headers.getSetCookie().map((header) => header.split(';')[0]);
  const session = { origin, cookie: cookies.join('; ') };
  const api = new HttpTransport({ url, credentials: session, timeoutMs: 60_000 });
  const { support, coding } = await api.request<Record<'support' | 'coding', { key: string }>, object>(
    PREPARE,
    {
      smtp: {
        name: 'mail',
        host: mailbox.host,
        port: mailbox.port,
        security: 'NONE',
        from: 'support@example.com',
      },
    },
  );
  await post(`${url}/api/auth/sign-out`, session, {});
  return { support: support.key, coding: coding.key };
}
