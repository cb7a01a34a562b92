import { useState } from 'react';

// A key is a secret, so it is kept in memory and never in the browser's storage. Signing out and
// switching workspace both load the page afresh, which forgets it.
let remembered: string | undefined;

function remember(key: string) {
  remembered = key;
}

/** The key that the guide issued. It outlasts a visit to another screen. */
export function useIssuedKey() {
  const [key, setKey] = useState(remembered);
  function onIssued(issued: string) {
    remember(issued);
    setKey(issued);
  }
  return [key, onIssued] as const;
}
