import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LiveQuery } from '../api/use-live-query.ts';
import { Button } from './button.tsx';
import { useText } from './messages.ts';
import { ErrorNotice } from './notice.tsx';

function Skeleton() {
  return (
    <div role="status" aria-busy className="flex flex-col gap-3 py-2 motion-safe:animate-pulse">
      <span className="sr-only">{useText()('loading')}</span>
      {['w-2/3', 'w-full', 'w-1/2'].map((width) => (
        <div key={width} className={`h-4 rounded-md bg-line ${width}`} />
      ))}
    </div>
  );
}

/** Draws a live query's loading and error states, and its data through `children`. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: LiveQuery<Data>;
  children: (data: Data) => ReactNode;
}) {
  const t = useText();
  const { data, error, isRetrying, retry } = query;
  return (
    <>
      {data === undefined ? !error && <Skeleton /> : children(data)}
      <ErrorNotice
        error={error}
        title={t(data === undefined ? 'loadFailed' : 'outOfDate')}
        action={
          <Button size="small" isPending={isRetrying} onPress={retry}>
            {t('retry')}
          </Button>
        }
      />
    </>
  );
}

/** A small `Empty`, for one panel among several. */
export function None({ children }: { children: ReactNode }) {
  return <p className="rounded-lg bg-sunken p-4 text-center text-muted">{children}</p>;
}

export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}) {
  return (
    <div className="flex flex-col items-center gap-1 px-4 py-10 text-center">
      <span className="mb-2 grid size-11 place-items-center rounded-full bg-accent-soft text-accent">
        <Icon aria-hidden className="size-5" />
      </span>
      <p className="text-base font-semibold">{title}</p>
      {children && <div className="max-w-sm text-muted">{children}</div>}
    </div>
  );
}
