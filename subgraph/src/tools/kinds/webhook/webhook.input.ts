import { Field, InputType } from 'type-graphql';
import { doc, maybe } from '../../../platform/graphql/describe.ts';
import { Secret } from '../../../platform/graphql/directives.ts';
import { readName } from '../../../platform/input.ts';
import {
  addressOf,
  departureFrom,
  type ConnectionPlan,
  type StoredConnection,
} from '../../connections/connection-plan.ts';
import { publicAddress } from '../../connections/secrets.ts';
import { readAddress } from '../../connections/shown-address.ts';

export interface WebhookOptions {
  url: string;
}

@InputType(doc('A receiver of signed POST requests. In an update, what is left out is kept.'))
export class WebhookConnectionInput {
  @Field(() => String, maybe('A name of its own in the workspace.')) name?: string | null;
  @Field(() => String, maybe('Where to POST. Redirects are not followed.')) url?: string | null;

  @Secret()
  @Field(
    () => String,
    maybe('A Standard Webhooks secret (`whsec_` and base64), or any text of 16 characters or more.'),
  )
  signingSecret?: string | null;

  @Field(() => Boolean, maybe('True if the receiver ignores a repeated `webhook-id`.')) idempotent?:
    | boolean
    | null;
}

export function planWebhook(
  input: WebhookConnectionInput,
  stored?: StoredConnection<WebhookOptions>,
): ConnectionPlan {
  const address = stored && addressOf(stored, stored.options.url);
  const url = readAddress(input.url, 'url', address);
  return {
    kind: 'WEBHOOK',
    name: readName(input.name ?? stored?.name ?? '', 'name', 60),
    destination: publicAddress(url),
    options: { url },
    credentials: stored && !input.signingSecret ? {} : { signingSecret: input.signingSecret ?? '' },
    departure: address && departureFrom(address, url),
    idempotent: input.idempotent ?? stored?.idempotent ?? false,
    tools: [],
  };
}
