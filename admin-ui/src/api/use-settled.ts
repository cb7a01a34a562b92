import { useEffect, useState } from 'react';

const PAUSE_MS = 250;

/** A JSON value as it was when typing last paused, so that a query is not sent for every key. */
export function useSettled<Value>(value: Value): { settled: Value; isSettled: boolean } {
  const text = JSON.stringify([value]);
  const [settledText, setSettledText] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettledText(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return { settled: (JSON.parse(settledText) as [Value])[0], isSettled: settledText === text };
}
