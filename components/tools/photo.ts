import { download } from '../platform/files';
import { sight } from '../state/rig';
import { toast } from '../state/toasts';
import { useUi } from '../state/ui';
import { toggleBuilding, useBuild } from './buildMode';

export function togglePhoto(): void {
  if (useBuild.getState().active) toggleBuilding();
  useUi.setState(({ photo }) => ({ photo: photo ? null : { hour: null }, panel: null }));
}

export async function savePhoto(): Promise<void> {
  const picture = await sight.snapshot?.();
  if (picture) download(picture, 'photo.png');
  else toast('The browser would not take the picture.', 'problem');
}
