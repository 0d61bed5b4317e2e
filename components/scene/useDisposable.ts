import { useEffect, useState } from 'react';

/** Makes something once, and frees what the GPU holds of it when the component goes. */
export function useDisposable<Thing extends { dispose: () => void }>(make: () => Thing): Thing {
  const [thing] = useState(make);
  useEffect(() => () => thing.dispose(), [thing]);
  return thing;
}
