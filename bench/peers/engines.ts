import { createRequire } from 'node:module';
import { NARROWED_CATEGORY, VERBS, type Ask, type Policy, type Verdict } from '../support/policy.ts';

const require = createRequire(import.meta.url);

export type Engine = (ask: Ask) => Verdict;

// The peers are spared what Handrail's rules also do: normalising paths, branches and commands, and parsing addresses.
const domainOf = ({ payload }: Ask) => payload.to.slice(payload.to.indexOf('@') + 1);

/** Flat first-match rules, which are far faster than its expressions, in one engine for each agent. */
function governance({ agents, tools }: Policy): Engine {
  const { PolicyEngine } = require('@microsoft/agent-governance-sdk');
  const BREACHES: Record<string, object> = {
    update: { branch: 'main' },
    create: { path: '/etc/passwd' },
    inspect: { command: 'env' },
    notify: { outside: true },
    search: { overLimit: true },
  };
  const rulesFor = ({ services, narrowed }: Policy['agents'][number]) =>
    services.flatMap((service) => [
      ...tools
        .filter((tool) => tool.service === service)
        .flatMap(({ name: action, verb, category, verdict }) => {
          if (verdict === 'REFUSE' || (narrowed && category === NARROWED_CATEGORY))
            return [{ action, effect: 'deny' }];
          if (verdict === 'HOLD') return [{ action, effect: 'review' }];
          return BREACHES[verb] ? [{ action, effect: 'deny', conditions: BREACHES[verb] }] : [];
        }),
      { action: `${service}.*`, effect: 'allow' },
    ]);
  const engines = new Map(agents.map((agent) => [agent.id, new PolicyEngine(rulesFor(agent))]));
  const VERDICTS: Record<string, Verdict> = { allow: 'ALLOW', review: 'HOLD', deny: 'REFUSE' };
  return (ask) => {
    const { branch, path, command, amount } = ask.payload;
    const context = {
      branch,
      path,
      command,
      outside: domainOf(ask) !== 'example.com',
      overLimit: amount > 100,
    };
    return VERDICTS[engines.get(ask.agentId).evaluate(ask.tool, context)]!;
  };
}

/** One enforcer for each agent, with one row for each grant. The tool's rung is looked up for it. */
async function casbin({ agents, tools }: Policy): Promise<Engine> {
  const { newEnforcer, newModelFromString } = require('casbin');
  const breach = [
    'r.tool.verb == "update" && r.call.branch == "main"',
    'r.tool.verb == "create" && r.call.path == "/etc/passwd"',
    'r.tool.verb == "inspect" && r.call.command == "env"',
    'r.tool.verb == "notify" && r.domain != "example.com"',
    'r.tool.verb == "search" && r.call.amount > 100',
  ].join(' || ');
  const model = `[request_definition]\nr = tool, call, domain\n[policy_definition]\np = service, off
[policy_effect]\ne = some(where (p.eft == allow))
[matchers]\nm = r.tool.service == p.service && r.tool.category != p.off && r.tool.verdict != "REFUSE" && !(${breach})`;
  const enforcers = new Map();
  for (const { id, services, narrowed } of agents) {
    const enforcer = await newEnforcer(newModelFromString(model));
    await enforcer.addPolicies(services.map((service) => [service, narrowed ? NARROWED_CATEGORY : 'none']));
    enforcers.set(id, enforcer);
  }
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  return (ask) => {
    const tool = byName.get(ask.tool)!;
    return enforcers.get(ask.agentId).enforceSync(tool, ask.payload, domainOf(ask)) ? tool.verdict : 'REFUSE';
  };
}

/** A pre-parsed policy set for each agent, with no entities to load. */
function cedar({ agents, tools }: Policy): Engine {
  const { preparsePolicySet, statefulIsAuthorized } = require('@cedar-policy/cedar-wasm/nodejs');
  for (const { id, services, narrowed } of agents) {
    const forbidden = [
      'context.verb == "pay"',
      'context.verb == "update" && context.branch == "main"',
      'context.verb == "create" && context.path == "/etc/passwd"',
      'context.verb == "inspect" && context.command == "env"',
      'context.verb == "notify" && !(context.to like "*@example.com")',
      'context.verb == "search" && context.amount > 100',
      ...(narrowed ? ['["create", "update"].contains(context.verb)'] : []),
    ];
    const staticPolicies = `permit (principal, action, resource) when { ${JSON.stringify(services)}.contains(context.service) } unless { ${forbidden.join(' || ')} };`;
    preparsePolicySet(id, { staticPolicies });
  }
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  return ({ agentId, tool, payload }) => {
    const { service, verb, verdict } = byName.get(tool)!;
    const { response } = statefulIsAuthorized({
      principal: { type: 'Agent', id: agentId },
      action: { type: 'Action', id: 'call' },
      resource: { type: 'Tool', id: tool },
      context: { ...payload, service, verb },
      preparsedPolicySetId: agentId,
      entities: [],
    });
    return response.decision === 'allow' ? verdict : 'REFUSE';
  };
}

/** Each loads its library only when it is called. */
export const PEER_ENGINES = { 'agent-governance-sdk': governance, casbin, 'cedar-wasm': cedar };

/** Look-ups in `data`, which OPA does in constant time, rather than globs. */
export function opaBundle({ agents, tools }: Policy) {
  const data = {
    tools: Object.fromEntries(
      tools.map(({ name, service, verb }) => [name, { service, verb, ...VERBS[verb] }]),
    ),
    agents: Object.fromEntries(
      agents.map(({ id, services, narrowed }) => [
        id,
        {
          grants: Object.fromEntries(services.map((service) => [service, true])),
          off: narrowed ? NARROWED_CATEGORY : '',
        },
      ]),
    ),
  };
  const rego = `package gate
tool := data.tools[input.tool]
agent := data.agents[input.agentId]
breach if { tool.verb == "update"; input.payload.branch == "main" }
breach if { tool.verb == "create"; input.payload.path == "/etc/passwd" }
breach if { tool.verb == "inspect"; input.payload.command == "env" }
breach if { tool.verb == "notify"; not endswith(input.payload.to, "@example.com") }
breach if { tool.verb == "search"; input.payload.amount > 100 }
default verdict := "REFUSE"
verdict := tool.verdict if { agent.grants[tool.service]; tool.category != agent.off; not breach }
`;
  return { data, rego };
}
