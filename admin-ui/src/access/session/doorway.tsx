import { useState, type ReactNode } from 'react';
import { Form } from 'react-aria-components';
import { language } from '../../i18n/language.tsx';
import { Button } from '../../kit/button.tsx';
import { ErrorNotice } from '../../kit/notice.tsx';
import { useTabTitle } from '../../kit/tab-title.ts';
import { Brand } from '../../shell/brand.tsx';
import { useText as useShellText } from '../../shell/messages.ts';
import { useText } from './messages.ts';

/** The frame of every page shown before a person is inside a workspace. */
export function Doorway({ title, children }: { title: string; children: ReactNode }) {
  const t = useText();
  const shellText = useShellText();
  const other = language.useValue() === 'en' ? 'ar' : 'en';
  useTabTitle(title);
  return (
    <div className="flex min-h-dvh flex-col lg:flex-row">
      <header className="on-pine flex flex-col justify-between gap-8 overflow-hidden p-3 lg:w-2/5 lg:p-10">
        <Brand />
        <p className="max-w-xs text-4xl/tight font-semibold tracking-tight max-lg:hidden">{t('tagline')}</p>
        <svg aria-hidden viewBox="0 0 400 230" fill="none" className="-m-10 max-lg:hidden rtl:-scale-x-100">
          <path
            d="M70 150v80M135 117v113M200 85v145M265 52v178M330 20v210"
            className="stroke-line"
            strokeWidth="4"
          />
          <path d="M0 150h70L330 20h70" className="stroke-brass" strokeWidth="7" strokeLinejoin="round" />
        </svg>
      </header>
      <main className="mx-auto flex w-full max-w-sm flex-col gap-4 px-4 py-10 lg:my-auto">
        <h1 className="text-2xl font-semibold tracking-tight">{title}</h1>
        {children}
        <Button
          variant="quiet"
          size="small"
          className="mt-4 self-center font-normal"
          onPress={() => language.set(other)}
        >
          {shellText(`language.${other}`)}
        </Button>
      </main>
    </div>
  );
}

interface DoorwayFormProps {
  submitLabel: string;
  /** Ends by leaving the page, or throws what to show. */
  onSubmit: (field: (name: string) => string) => Promise<void>;
  children: ReactNode;
}

export function DoorwayForm({ submitLabel, onSubmit, children }: DoorwayFormProps) {
  const [state, setState] = useState<{ pending: boolean; error?: Error }>({ pending: false });
  return (
    <Form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        setState({ pending: true });
        onSubmit((name) => fields.get(name) as string).catch((error: Error) =>
          setState({ pending: false, error }),
        );
      }}
    >
      {children}
      <ErrorNotice error={state.error} />
      <Button type="submit" variant="primary" isPending={state.pending}>
        {submitLabel}
      </Button>
    </Form>
  );
}
