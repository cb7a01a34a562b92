import { useIntl } from 'react-intl';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { PaletteQuery } from '../../generated/graphql.ts';
import { escapeHidden } from '../../kit/hidden-characters.ts';
import { RUNGS } from '../../terms/values.ts';
import { useDescribe } from './commands.ts';

const Palette = graphql(`
  query Palette {
    safetyCommands {
      name
      link
      allowed
    }
    pause {
      paused
    }
    gatedAgents {
      id
      paused
    }
    resolvedLadder {
      entries {
        category
        rung
        ceiling
        draftable
      }
    }
    heldActions(states: [WAITING, APPROVED, UNKNOWN]) {
      items {
        id
        state
        agentName
        tool
        heldAt
      }
    }
    escalations(open: true) {
      items {
        id
        summary
      }
    }
  }
`);

/** What a command can be pointed at just now: the values for its link, and words to tell it by. */
type Target = { values?: Record<string, string>; detail?: string };

function targetsOf(data: PaletteQuery, time: (moment: string) => string): Record<string, Target[]> {
  const { paused } = data.pause;
  const agents = (arePaused: boolean) =>
    data.gatedAgents
      .filter((agent) => agent.paused === arePaused)
      .map(({ id }) => ({ values: { scope: 'AGENT', id } }));
  const holds = (state: string) =>
    data.heldActions.items
      .filter((hold) => hold.state === state)
      .map(({ id, agentName, tool, heldAt }) => ({
        values: { id },
        detail: `${tool} · ${agentName} · ${time(heldAt)}`,
      }));
  return {
    pause_workspace: paused ? [] : [{}],
    resume_workspace: paused ? [{}] : [],
    cancel_in_flight: paused ? [{}] : [],
    pause_scope: agents(false),
    resume_scope: agents(true),
    approve_held_action: holds('WAITING'),
    reject_held_action: holds('WAITING'),
    withdraw_approval: holds('APPROVED'),
    settle_held_action: holds('UNKNOWN'),
    answer_escalation: data.escalations.items.map(({ id, summary }) => ({ values: { id }, detail: summary })),
    set_rung: data.resolvedLadder.entries.flatMap(({ category, rung: current, ceiling, draftable }) => {
      const offered = RUNGS.slice(0, RUNGS.indexOf(ceiling) + 1).filter(
        (rung) => draftable || rung !== 'DRAFT',
      );
      // Down to any rung, or up by one.
      return offered
        .slice(0, offered.indexOf(current) + 2)
        .filter((rung) => rung !== current)
        .map((rung) => ({ values: { category, rung } }));
    }),
  };
}

/** The registry's commands that this person may confirm, one for each thing that they apply to. */
export function useChoices() {
  const intl = useIntl();
  const describe = useDescribe();
  const { data, error } = useLiveQuery(Palette, {}, []);
  if (!data) return { choices: [], error, isLoading: !error };

  const targets = targetsOf(data, (moment) =>
    intl.formatDate(moment, { dateStyle: 'short', timeStyle: 'medium' }),
  );
  const choices = data.safetyCommands
    .filter(({ allowed }) => allowed)
    .flatMap(({ name, link: template }) =>
      (targets[name] ?? (template.includes('{') ? [] : [{}])).map(({ values, detail }: Target) => {
        const link = template.replace(/\{(\w+)\}/g, (_, key: string) =>
          encodeURIComponent(values?.[key] ?? ''),
        );
        return { link, ...describe({ name, link }), ...(detail && { detail: escapeHidden(detail) }) };
      }),
    );
  return { choices, error, isLoading: false };
}
