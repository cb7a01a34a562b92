import { z } from 'zod';

const REQUEST_DEADLINE_MS = 5000;

/** Why a provider's answer names nobody. `reason` picks the page's words, and the message is for the operator. */
export class UnprovenIdentity extends Error {
  constructor(
    readonly reason: 'email_not_found' | 'email_not_verified' | 'verification_missing' | 'userinfo_failed',
    message: string,
  ) {
    super(message);
  }
}

/** Some providers write a boolean claim as text or as a digit. */
const flag = z
  .union([z.boolean(), z.string(), z.number()])
  .transform((value) => /^(true|1)$/i.test(String(value)))
  .nullish();

const Claims = z.object({
  sub: z.coerce.string(),
  name: z.string().trim().nullish(),
  email: z.string().trim().toLowerCase().nullish(),
  email_verified: flag,
  xms_edov: flag,
});

/** Entra ID has no `email_verified`. Its `xms_edov` says that the owner of the address's domain is verified. */
const verdictOf = (claims: z.infer<typeof Claims>) => claims.email_verified ?? claims.xms_edov ?? null;

async function getJson(url: string, headers: Record<string, string> = {}): Promise<unknown> {
  const response = await fetch(url, { headers, signal: AbortSignal.timeout(REQUEST_DEADLINE_MS) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

/** Null when the provider has no userinfo endpoint. */
async function askUserinfo(discoveryUrl: string, accessToken: string | undefined, subject?: string) {
  try {
    const discovery = z
      .object({ userinfo_endpoint: z.string().nullish() })
      .parse(await getJson(discoveryUrl));
    if (!discovery.userinfo_endpoint) return null;
    const headers = { authorization: `Bearer ${accessToken}` };
    const claims = Claims.parse(await getJson(discovery.userinfo_endpoint, headers));
    if (subject !== undefined && claims.sub !== subject) throw new Error('it describes another subject');
    return claims;
  } catch (error) {
    throw new UnprovenIdentity(
      'userinfo_failed',
      `The ID token has no verified address, and the provider's userinfo could not be used: ${(error as Error).message}.`,
    );
  }
}

/** The verified address behind a sign-in. The caller must have checked the ID token's signature. */
export async function readIdentity(
  discoveryUrl: string,
  { idToken, accessToken }: { idToken?: string; accessToken?: string },
) {
  const token = idToken
    ? Claims.parse(JSON.parse(Buffer.from(idToken.split('.')[1]!, 'base64url').toString()))
    : null;
  // Okta's ID token has the address, and only its userinfo says whether that is verified.
  const isComplete = token?.email && verdictOf(token) !== null;
  const userinfo = isComplete ? null : await askUserinfo(discoveryUrl, accessToken, token?.sub);
  // An address and its verdict come from one answer, so that a verdict never vouches for another address.
  const claims = userinfo?.email ? userinfo : token;
  if (!claims?.email) {
    throw new UnprovenIdentity(
      'email_not_found',
      'The provider sent no email claim. Give the person an address there, and allow Handrail the email scope.',
    );
  }
  const { sub, email } = claims;
  const verdict = verdictOf(claims);
  if (verdict) return { sub, email, name: claims.name || token?.name || email };
  if (verdict === null) {
    throw new UnprovenIdentity(
      'verification_missing',
      `The provider sent neither email_verified nor xms_edov for ${email}. In Entra ID, add the optional claims email and xms_edov to the ID token.`,
    );
  }
  throw new UnprovenIdentity(
    'email_not_verified',
    claims.email_verified === false
      ? `The provider sent email_verified: false for ${email}. Verify the address there. authentik sends false for everyone until its email scope mapping is replaced.`
      : `The provider sent xms_edov: false for ${email}. Verify the address's domain in Entra ID.`,
  );
}
