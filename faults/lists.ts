import type { Machine } from '@handrail/testing/callers';

const GATHER_MS = 50;
const MAX_ASKS = 100;
const LIST = `mutation ($inputs: [JSON]!) { evaluateActions(inputs: $inputs) {
  verdict { outcome reason actionId heldAction { id digest } } error { code message } } }`;

/** Gathers one agent's asks for a moment, and sends them as one `evaluateActions`, to the replica of the first. */
export function askingInLists(): (agent: Machine, input: object) => Promise<any> {
  let filling: { inputs: object[]; results: Promise<any[]> } | null = null;
  function begin(agent: Machine) {
    const inputs: object[] = [];
    const results = new Promise((resolve) => setTimeout(resolve, GATHER_MS)).then(() => {
      if (filling?.inputs === inputs) filling = null;
      return agent.gql(LIST, { inputs });
    });
    return { inputs, results };
  }
  return async (agent, input) => {
    if (!filling || filling.inputs.length === MAX_ASKS) filling = begin(agent);
    const index = filling.inputs.push(input) - 1;
    const { verdict, error } = (await filling.results)[index];
    if (error) throw Object.assign(new Error(error.message), { code: error.code, extensions: {} });
    return verdict;
  };
}
