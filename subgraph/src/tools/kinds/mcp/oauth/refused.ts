/** What a listing says of a server that answered 401. */
export const TURNED_AWAY =
  'it answered 401. An owner must check its credentials, or press Connect to sign in.';

export const wasTurnedAway = (listing: { error: string | null } | null): boolean =>
  listing?.error?.endsWith(TURNED_AWAY) ?? false;
