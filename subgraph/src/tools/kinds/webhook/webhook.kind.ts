import type { Call, Delivery } from '../../../actions/holds/delivery.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { ConnectionKind, UnsealedConnection } from '../../connections/connection-kind.ts';
import { addressOf, type StoredConnection } from '../../connections/connection-plan.ts';
import type { Server } from '../../connections/secrets.ts';
import { shownAddress } from '../../connections/shown-address.ts';
import type { WebhookOptions } from './webhook.input.ts';
import { WebhookResolver } from './webhook.resolver.ts';
import { deliverWebhook, signingSecretProblem } from './webhook.ts';

/** A receiver of signed POST requests. */
export class WebhookKind implements ConnectionKind<WebhookOptions> {
  static readonly resolver = WebhookResolver;

  constructor(private readonly platform: Platform) {}

  credentialProblem(name: string, value: string): string | null {
    return name === 'signingSecret'
      ? signingSecretProblem(value)
      : 'A webhook has one credential, named signingSecret.';
  }

  shownSettings(connection: StoredConnection<WebhookOptions>) {
    return { url: shownAddress(addressOf(connection, connection.options.url)) };
  }

  /** The signing secret is never sent, so it is no header, and no owner can mark it as a plain setting. */
  serverOf({ options }: UnsealedConnection<WebhookOptions>): Server {
    return { url: options.url, headers: {} };
  }

  async deliver({ options, credentials }: UnsealedConnection<WebhookOptions>, call: Call): Promise<Delivery> {
    const { signingSecret } = credentials;
    if (!signingSecret)
      return { status: 'undelivered', error: 'The connection has no signing secret. An owner must set one.' };
    return deliverWebhook(this.platform.outbound, { url: options.url, signingSecret }, call);
  }
}
