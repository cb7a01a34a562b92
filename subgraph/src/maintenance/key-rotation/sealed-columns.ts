import { modelKeyContext } from '../../surfaces/assistant/assistant-model.entity.ts';
import { credentialContext, optionsContext } from '../../tools/connections/tool-connection.entity.ts';
import { outcomeContext } from '../../actions/gate/ask-key.entity.ts';
import { heldContext } from '../../actions/holds/held-content.ts';
import { webhookContext } from '../../record/notifications/notification.entity.ts';
import { PUSH_KEY_CONTEXT, subscriptionContext } from '../../record/notifications/push/push.entity.ts';
import { escalationContext } from '../../record/escalations/escalation.entity.ts';
import { attemptContext } from '../../tools/kinds/mcp/oauth/sign-in-attempt.entity.ts';
import { openapiContext } from '../../tools/kinds/openapi/openapi-source.entity.ts';
import { detailsContext, type RecordTable } from '../../record/history/details.ts';
import { SECRET_CONTEXT } from '../../platform/installation.ts';
import { errorContext } from '../../actions/holds/held-error.ts';

export interface SealedColumn {
  table: string;
  column: string;
  /** The primary key, then any other column that the context needs. */
  keys: string[];
  context: (...keys: string[]) => string;
}

const heldPart = (part: 'envelope' | 'original' | 'result'): SealedColumn => ({
  table: 'held_action',
  column: `sealed_${part}`,
  keys: ['id'],
  context: (id) => heldContext(id, part),
});

const escalationPart = (part: 'headline' | 'payload'): SealedColumn => ({
  table: 'escalation',
  column: `sealed_${part}`,
  keys: ['id'],
  context: (id) => escalationContext(id, part),
});

const detailsOf = (table: RecordTable): SealedColumn => ({
  table,
  column: 'sealed_details',
  keys: ['id'],
  context: (id) => detailsContext(table, id),
});

/** Every encrypted column. Each is named `sealed_…`, and a test fails on one that is missing here. */
export const SEALED_COLUMNS: SealedColumn[] = [
  {
    table: 'connection_credential',
    column: 'sealed_value',
    keys: ['connection_id', 'name'],
    context: credentialContext,
  },
  { table: 'tool_connection', column: 'sealed_options', keys: ['id'], context: optionsContext },
  { table: 'sign_in_attempt', column: 'sealed_request', keys: ['connection_id'], context: attemptContext },
  { table: 'openapi_source', column: 'sealed_texts', keys: ['connection_id'], context: openapiContext },
  {
    table: 'assistant_model',
    column: 'sealed_key',
    keys: ['workspace_id', 'base_url'],
    context: modelKeyContext,
  },
  heldPart('envelope'),
  heldPart('original'),
  heldPart('result'),
  { table: 'held_action', column: 'sealed_error', keys: ['id'], context: errorContext },
  detailsOf('action_receipt'),
  detailsOf('refusal'),
  detailsOf('activity'),
  escalationPart('headline'),
  escalationPart('payload'),
  {
    table: 'ask_key',
    column: 'sealed_outcome',
    keys: ['workspace_id', 'agent_id', 'key', 'action_id'],
    context: (_workspace, _agent, _key, actionId) => outcomeContext(actionId),
  },
  {
    table: 'notification_setting',
    column: 'sealed_webhook_url',
    keys: ['workspace_id', 'user_id'],
    context: webhookContext,
  },
  {
    table: 'push_device',
    column: 'sealed_subscription',
    keys: ['id', 'user_id'],
    context: subscriptionContext,
  },
  { table: 'push_key', column: 'sealed_private_key', keys: ['id'], context: () => PUSH_KEY_CONTEXT },
  { table: 'installation', column: 'sealed_secret', keys: ['id'], context: () => SECRET_CONTEXT },
];
