import { useEffect, useState } from 'react';
import { openWorkspace } from '../../api/workspace.ts';
import { unsubscribe } from '../../record/notifications/this-browser.ts';

/** Status 0 and no message when the server did not answer. */
export class RequestError extends Error {
  constructor(
    readonly status: number,
    message = '',
  ) {
    super(message);
  }
}

export async function post<Answer>(path: string, body: object): Promise<Answer> {
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, request).catch(() => null);
  if (response?.ok) return (await response.json()) as Answer;
  const problem = (await response?.json().catch(() => null)) as { message?: string } | null | undefined;
  throw new RequestError(response?.status ?? 0, problem?.message);
}

export const signIn = (email: string, password: string) =>
  post('/api/auth/sign-in/email', { email: email.trim(), password });

export async function signOut(): Promise<void> {
  await post('/api/auth/sign-out', {});
  // Whoever uses this browser next must not get this person's pushes.
  await unsubscribe().finally(() => openWorkspace(null));
}

/** Reads a route that needs no sign-in. Undefined until the server has answered. */
export function usePublic<Answer>(path: string): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    fetch(path)
      .then((response) => response.json() as Promise<Answer>)
      .then(setAnswer, () => setAnswer(undefined));
  }, [path]);
  return answer;
}

export const useSetupNeeded = () => usePublic<{ needed?: boolean }>('/api/setup')?.needed;
