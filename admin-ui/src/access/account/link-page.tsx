import { Link, useLocation } from '@tanstack/react-router';
import { useEffect, useState, type ReactNode } from 'react';
import { buttonLook } from '../../kit/button.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { Doorway } from '../session/doorway.tsx';
import { post, type RequestError } from '../session/requests.ts';
import { useText } from './messages.ts';

export function DeadEnd({ title, why }: { title: string; why: string }) {
  return (
    <Doorway title={title}>
      <Notice tone="warn">{why}</Notice>
      <Link to="/" className={buttonLook({ variant: 'primary' })}>
        {useText()('toSignIn')}
      </Link>
    </Doorway>
  );
}

interface LinkPageProps<Details> {
  title: string;
  /** The route that says what the token is for. Asking does not use it up. */
  path: string;
  whenGone: string;
  children: (details: Details, token: string) => ReactNode;
}

/** The page of a one-time link. Its token is in the fragment, which no server or proxy logs. */
export function LinkPage<Details>({ title, path, whenGone, children }: LinkPageProps<Details>) {
  const token = useLocation().hash.trim();
  const [answer, setAnswer] = useState<{ token: string; data?: Details; error?: RequestError }>();
  useEffect(() => {
    post<Details>(path, { token }).then(
      (data) => setAnswer({ token, data }),
      (error: RequestError) => setAnswer({ token, error }),
    );
  }, [path, token]);

  const { data, error } = answer?.token === token ? answer : {};
  if (error?.status === 404) return <DeadEnd title={title} why={whenGone} />;
  return (
    <Doorway title={title}>
      <div aria-busy={!data && !error} className="flex flex-col gap-4">
        <ErrorNotice error={error} />
        {data && children(data, token)}
      </div>
    </Doorway>
  );
}

/** Tells a password manager whose password the form holds. */
export function Username({ email }: { email: string }) {
  return <input hidden readOnly name="email" autoComplete="username" value={email} />;
}
