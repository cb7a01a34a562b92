import type { StoredOpenApiQuery } from '../../generated/graphql.ts';
import { TextField } from '../../kit/text-field.tsx';
import { useText } from './messages.ts';

type StoredClient = StoredOpenApiQuery['settings']['clientCredentials'];

export const clientFormOf = (stored: StoredClient | undefined, suggestedUrl: string | null) => ({
  tokenUrl: stored?.tokenUrl ?? suggestedUrl ?? '',
  clientId: stored?.clientId ?? '',
  clientSecret: '',
  scope: stored?.scope ?? '',
  audience: stored?.audience ?? '',
});

type ClientForm = ReturnType<typeof clientFormOf>;

interface ClientFieldsProps {
  hasSecret: boolean;
  value: ClientForm;
  onChange: (client: ClientForm) => void;
}

export function ClientFields({ hasSecret, value, onChange }: ClientFieldsProps) {
  const t = useText();
  const field = (name: keyof ClientForm) => ({
    label: t(name),
    value: value[name],
    onChange: (text: string) => onChange({ ...value, [name]: text }),
    isCode: true,
    autoComplete: 'off',
  });
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextField {...field('tokenUrl')} description={t('tokenUrlHint')} isRequired />
      <TextField {...field('clientId')} isRequired />
      <TextField
        {...field('clientSecret')}
        description={t(hasSecret ? 'clientSecretKept' : 'clientSecretHint')}
        type="password"
        autoComplete="new-password"
        isRequired={!hasSecret}
      />
      <TextField {...field('scope')} />
      <TextField {...field('audience')} />
    </div>
  );
}
