/** The message for each `error` that a failed single sign-on can put in the address. */
export const SIGN_IN_FAILURES = {
  signup_disabled: 'notInvited',
  email_not_verified: 'notVerified',
  verification_missing: 'verificationMissing',
  email_not_found: 'noAddress',
  userinfo_failed: 'userinfoFailed',
  access_denied: 'providerDenied',
  invalid_code: 'exchangeFailed',
  unable_to_get_user_info: 'tokenRefused',
  state_mismatch: 'staleAttempt',
} as const;

export type SignInFailure = keyof typeof SIGN_IN_FAILURES;
