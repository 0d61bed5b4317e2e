import { Workbox } from 'workbox-window';
import { useUi } from '../state/ui';
import { isSafeToLeave } from './saving';

/** Installs the service worker, and offers each new version once it has downloaded. */
export function offerUpdates(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const workbox = new Workbox('./sw.js');
  const reload = (): void => {
    if (isSafeToLeave('A new version is ready.')) location.reload();
  };
  workbox.addEventListener('waiting', () => {
    // A new version takes over every tab at once, whichever of them asked for it.
    workbox.addEventListener('controlling', () => {
      useUi.setState({ applyUpdate: reload });
      reload();
    });
    useUi.setState({ applyUpdate: () => isSafeToLeave() && workbox.messageSkipWaiting() });
  });
  // Where service workers are forbidden, the game only lacks offline play.
  workbox.register().catch(() => undefined);
}
