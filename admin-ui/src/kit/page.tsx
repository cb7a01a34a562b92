import type { ReactNode } from 'react';
import { useTabTitle } from './tab-title.ts';

interface PageProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** A link to the list that this page is one item of. */
  back?: ReactNode;
  children: ReactNode;
}

export function Page({ title, description, actions, back, children }: PageProps) {
  useTabTitle(title);
  return (
    <div className="mx-auto flex w-full max-w-6xl flex-col gap-5 px-4 py-5 sm:px-8 sm:py-8">
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div className="min-w-0">
          {back && <p className="mb-1">{back}</p>}
          <h1 className="text-2xl font-semibold tracking-tight wrap-anywhere sm:text-3xl">{title}</h1>
          {description && <p className="mt-1 max-w-2xl text-muted">{description}</p>}
        </div>
        {actions && <div className="flex flex-wrap items-end gap-2">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
