import { download } from '../platform/files';
import { sight } from '../state/rig';
import { toast } from '../state/toasts';
import { useUi } from '../state/ui';
import { toggleBuilding, useBuild } from './buildMode';

export function togglePhoto(): void {
  if (useBuild.getState().active) toggleBuilding();
  useUi.setState(({ photo }) => ({ photo: photo ? null : { hour: null }, panel: null }));
  if (useUi.getState().photo) toast('The camera is free: move, turn and zoom it as you would walk and look');
}

export async function savePhoto(): Promise<void> {
  const picture = await sight.snapshot?.();
  if (!picture) return toast('The browser would not take the picture.', 'problem');
  download(picture, 'photo.png');
  toast('The picture is in your downloads');
}
