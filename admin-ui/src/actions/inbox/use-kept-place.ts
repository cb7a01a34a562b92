import { useLayoutEffect, useRef } from 'react';

/**
 * Reading starts at the top of each item. On a phone the item also replaces the list, so closing it, by the button or
 * by the browser's Back, returns to the same scroll position and row. Returns the ref for the item's pane.
 */
export function useKeptPlace(openId: string | undefined) {
  const detail = useRef<HTMLElement>(null);
  const place = useRef<{ top: number; id?: string }>({ top: 0 });

  useLayoutEffect(() => {
    const kept = place.current;
    if (openId) {
      kept.id = openId;
      window.scrollTo(0, 0);
      if (!document.querySelector('[role=dialog]')) detail.current?.focus({ preventScroll: true });
      return undefined;
    }
    const remember = () => (kept.top = window.scrollY);
    // The router and the browser scroll too after Back, so this waits for the next frame.
    const frame = requestAnimationFrame(() => {
      if (kept.id) {
        window.scrollTo(0, kept.top);
        document.getElementById(rowIdOf(kept.id))?.focus({ preventScroll: true });
      }
      window.addEventListener('scroll', remember);
    });
    return () => {
      cancelAnimationFrame(frame);
      window.removeEventListener('scroll', remember);
    };
  }, [openId]);

  return detail;
}

export const rowIdOf = (id: string) => `row-${id}`;
