import { useEffect } from 'react';

const shown = { title: '', count: 0 };

function show(change: Partial<typeof shown>) {
  const { title, count } = Object.assign(shown, change);
  document.title = `${count > 0 ? `(${count}) ` : ''}${title && `${title} · `}Handrail`;
}

export function useTabTitle(title: string) {
  useEffect(() => show({ title }), [title]);
}

/** Puts a number before the title, for as long as the component is mounted. */
export function useTabCount(count = 0) {
  useEffect(() => {
    show({ count });
    return () => show({ count: 0 });
  }, [count]);
}
