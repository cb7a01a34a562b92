import { useEffect, useState } from 'react';
import type { CombinedError } from 'urql';
import { client } from '../../api/client.ts';
import { useSettled } from '../../api/use-settled.ts';
import { graphql } from '../../generated/index.ts';
import type { PreviewPermissionQuery, StandingPermissionInput } from '../../generated/graphql.ts';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useText } from './messages.ts';

const PreviewPermission = graphql(`
  query PreviewPermission($input: StandingPermissionInput!) {
    previewStandingPermission(input: $input) {
      summary
      confirmName
      obstacle {
        message
      }
    }
  }
`);

const GrantPermission = graphql(`
  mutation GrantPermission($input: StandingPermissionInput!) {
    grantStandingPermission(input: $input) {
      id
    }
  }
`);

interface Previews {
  /** The inputs that these answer, as JSON. */
  asked: string;
  previews: PreviewPermissionQuery['previewStandingPermission'][];
  error: CombinedError | undefined;
}

/** The server's word on each of the inputs, once it has answered for exactly these. */
function usePreviews(inputs: StandingPermissionInput[]): Previews | undefined {
  const { settled: asked, isSettled } = useSettled(JSON.stringify(inputs));
  const [answer, setAnswer] = useState<Previews>();
  useEffect(() => {
    let isWanted = true;
    async function ask() {
      const results = await Promise.all(
        (JSON.parse(asked) as StandingPermissionInput[]).map((input) =>
          client.query(PreviewPermission, { input }).toPromise(),
        ),
      );
      const previews = results.flatMap(({ data }) => data?.previewStandingPermission ?? []);
      if (isWanted) setAnswer({ asked, previews, error: results.find(({ error }) => error)?.error });
    }
    void ask();
    return () => void (isWanted = false);
  }, [asked]);
  return isSettled && answer?.asked === asked ? answer : undefined;
}

const isSameName = (typed: string, name: string) => typed.trim().toLowerCase() === name.toLowerCase();

/**
 * Grants permissions that a person has seen in full. Show `coverage`, which says what they would cover or
 * why they are forbidden, and asks for any name that must be typed. Spread `submit` into the dialog's.
 */
export function useGrant(inputs: StandingPermissionInput[], onGranted: () => void) {
  const t = useText();
  const answer = usePreviews(inputs);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [act, setAct] = useState<{ pending: boolean; error: CombinedError | undefined }>({
    pending: false,
    error: undefined,
  });
  const previews = answer?.previews ?? [];
  const obstacle = previews.find((preview) => preview.obstacle)?.obstacle;
  const isPossible = previews.length > 0 && !answer?.error && !obstacle;
  const names = [...new Set(previews.flatMap(({ confirmName }) => confirmName ?? []))];

  async function grant() {
    setAct({ pending: true, error: undefined });
    for (const [index, input] of inputs.entries()) {
      const confirmName = typed[previews[index]?.confirmName ?? ''];
      const { error } = await client.mutation(GrantPermission, { input: { ...input, confirmName } });
      if (error) return setAct({ pending: false, error });
    }
    setAct({ pending: false, error: undefined });
    onGranted();
  }

  const coverage = inputs.length > 0 && (
    <div aria-live="polite" aria-busy={!answer} className="flex min-h-16 flex-col gap-4">
      <ErrorNotice error={answer?.error} />
      {obstacle && (
        <Notice tone="warn" title={t('forbidden')}>
          <Untrusted text={obstacle.message} />
        </Notice>
      )}
      {isPossible && (
        <Notice tone="info" title={t('wouldCover')}>
          {previews.map(({ summary }, index) => (
            <p key={index} className="not-first:mt-1">
              <Untrusted text={summary} />
            </p>
          ))}
        </Notice>
      )}
      {isPossible &&
        names.map((name) => (
          <TextField
            key={name}
            label={t('typeName', { name })}
            value={typed[name] ?? ''}
            onChange={(text) => setTyped({ ...typed, [name]: text })}
            autoComplete="off"
          />
        ))}
    </div>
  );
  const isConfirmed = names.every((name) => isSameName(typed[name] ?? '', name));
  return { coverage, submit: { act, onSubmit: () => void grant(), isDisabled: !isPossible || !isConfirmed } };
}
