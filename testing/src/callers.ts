import { Client } from './client.ts';

export const HOLD = `id agentId runId tool destination category rung payload originalPayload digest reviewUrl state edited
  staleReason expiresAt decidedBy { id name } decidedAt decisionNote attempts unclaimed result error`;

export const VERDICT = `outcome actionId category rail reason message claimToken replayed result error heldAction { ${HOLD} }`;

class Reader extends Client {
  hold(id: string) {
    return this.gql(`query ($id: ID!) { heldAction(id: $id) { ${HOLD} } }`, { id });
  }

  /** Waits, by subscription, until the held action is in one of these states. */
  holdReaches(id: string, ...states: string[]) {
    const query = `subscription ($id: ID) { heldActionChanged(id: $id) { ${HOLD} } }`;
    return this.until(query, { id }, (hold) => states.includes(hold.state));
  }

  async refusals(filter: object = {}) {
    const fields =
      'id rail category outcome reason agentId runId tool summary requested ceiling heldAction { id }';
    const query = `query ($filter: RefusalFilter) { refusals(filter: $filter, first: 200) { items { ${fields} } } }`;
    return (await this.gql(query, { filter })).items;
  }
}

/** A key's holder. `extra` is the rest of GateInput. */
export class Machine extends Reader {
  constructor(
    url: string,
    readonly key: string,
    readonly keyId: string,
  ) {
    super(url, { authorization: `Bearer ${key}` });
  }

  ask(tool: string, payload: unknown = {}, extra: object = {}) {
    const input = { tool, payload, ...extra };
    return this.gql(`mutation ($input: GateInput!) { evaluateAction(input: $input) { ${VERDICT} } }`, {
      input,
    });
  }

  invoke(tool: string, payload: unknown = {}, extra: object = {}) {
    const input = { tool, payload, ...extra };
    return this.gql(`mutation ($input: GateInput!) { invokeTool(input: $input) { ${VERDICT} } }`, { input });
  }

  claim(id: string) {
    return this.gql(
      `mutation ($id: ID!) { claimHeldAction(id: $id) { claimToken completeBy message heldAction { ${HOLD} } } }`,
      { id },
    );
  }

  complete(id: string, claimToken: string, outcome: { result?: unknown; error?: string } = {}) {
    return this.gql(
      `mutation ($id: ID!, $claimToken: String!, $result: JSON, $error: String) {
        completeHeldAction(id: $id, claimToken: $claimToken, result: $result, error: $error) { ${HOLD} } }`,
      { id, claimToken, ...outcome },
    );
  }

  startRun(id: string, extra: { agentId?: string; missionId?: string } = {}) {
    return this.gql(
      `mutation ($id: ID!, $agentId: ID, $missionId: ID) { startGatedRun(id: $id, agentId: $agentId, missionId: $missionId) { id state } }`,
      { id, ...extra },
    );
  }
}

const PAUSE =
  'scope paused unverified reason pausedBy { name } pausedAt refusedStarts cleanlyStopped promoting';

/** Someone signed in, in one workspace. */
export class SignedIn extends Reader {
  constructor(
    url: string,
    headers: Record<string, string>,
    readonly account: { email: string; password: string },
  ) {
    super(url, headers);
  }

  inWorkspace(id: string): SignedIn {
    return new SignedIn(this.url, { ...this.headers, 'x-handrail-workspace': id }, this.account);
  }

  approve(
    { id, digest }: { id: string; digest: string },
    extra: { editedPayload?: unknown; acknowledgeStale?: string } = {},
  ) {
    return this.gql(
      `mutation ($id: ID!, $digest: String!, $editedPayload: JSON, $acknowledgeStale: String) {
        approveHeldAction(id: $id, digest: $digest, editedPayload: $editedPayload, acknowledgeStale: $acknowledgeStale) { ${HOLD} } }`,
      { id, digest, ...extra },
    );
  }

  reject({ id }: { id: string }, reason?: string) {
    return this.gql(
      `mutation ($id: ID!, $reason: String) { rejectHeldAction(id: $id, reason: $reason) { ${HOLD} } }`,
      { id, reason },
    );
  }

  withdraw({ id }: { id: string }, reason?: string) {
    return this.gql(
      `mutation ($id: ID!, $reason: String) { withdrawHeldAction(id: $id, reason: $reason) { ${HOLD} } }`,
      { id, reason },
    );
  }

  classify(
    pattern: string,
    category: string,
    extra: {
      connectionId?: string;
      cost?: number;
      roles?: object;
      confirmName?: string;
      confirmLoss?: object;
    } = {},
  ) {
    return this.gql(
      `mutation ($pattern: String!, $category: ActionCategory!, $connectionId: ID, $cost: Int, $roles: ArgumentRolesInput, $confirmName: String, $confirmLoss: ConnectionLossInput) {
        classifyTool(pattern: $pattern, category: $category, connectionId: $connectionId, cost: $cost, roles: $roles, confirmName: $confirmName, confirmLoss: $confirmLoss) { pattern } }`,
      { pattern, category, ...extra },
    );
  }

  setRung(
    category: string,
    rung: string,
    extra: { agentId?: string; confirmName?: string; note?: string } = {},
  ) {
    return this.gql(
      `mutation ($category: ActionCategory!, $rung: Rung!, $agentId: ID, $confirmName: String, $note: String) {
        setRung(category: $category, rung: $rung, agentId: $agentId, confirmName: $confirmName, note: $note) {
          entries { category rung decidedBy } } }`,
      { category, rung, ...extra },
    );
  }

  pause(reason?: string) {
    return this.gql(`mutation ($reason: String) { pauseWorkspace(reason: $reason) { ${PAUSE} } }`, {
      reason,
    });
  }

  resume() {
    return this.gql(`mutation { resumeWorkspace { ${PAUSE} } }`);
  }
}

/** Posts JSON to one of the routes under /api. */
export function post(url: string, body: object, headers: Record<string, string> = {}): Promise<Response> {
  return fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
}

export async function signIn(url: string, account: { email: string; password: string }): Promise<SignedIn> {
  const response = await post(`${url}/api/auth/sign-in/email`, account, { origin: url });
  if (!response.ok) throw new Error(`Signing in answered ${response.status}: ${await response.text()}`);
  const cookie = response.headers
    .getSetCookie()
    .map((header) => header.split(';')[0])
    .join('; ');
  return new SignedIn(url, { cookie, origin: url }, account);
}
