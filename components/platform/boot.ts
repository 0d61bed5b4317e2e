import { registerSW } from 'virtual:pwa-register';
import { toast } from '../state/toasts';
import { useUi } from '../state/ui';
import { readSaveFile } from './library';
import { linkedGameId, options } from './options';
import { isSafeToLeave, keepSaving, openGame, playAsNewGame, showTitle } from './session';

export async function importFile(file: File): Promise<void> {
  const save = await readSaveFile(file);
  if (!save.ok) toast(`${file.name} was not imported. ${save.reason}`, 'problem');
  else if (isSafeToLeave()) await playAsNewGame(save.world);
}

function acceptDroppedFiles(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files.item(0);
    if (file) void importFile(file);
  });
}

function offerUpdates(): void {
  const update = registerSW({
    onNeedRefresh() {
      const applyUpdate = (): void => {
        if (isSafeToLeave()) void update();
      };
      useUi.setState({ applyUpdate });
    },
  });
}

function hasWebGl(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

/** Decides what the page opens on. */
export function boot(): void {
  keepSaving();
  acceptDroppedFiles();
  offerUpdates();
  if (options.problem)
    return useUi.setState({ canDraw: hasWebGl(), trouble: { kind: 'badLink', detail: options.problem } });
  if (!hasWebGl()) return useUi.setState({ trouble: { kind: 'noWebGl' } });
  useUi.setState({ canDraw: true, manual: options.debug && options.manual });
  const id = options.game ? linkedGameId(options.game) : options.savedId;
  const opened = id === null ? Promise.resolve(showTitle()) : openGame(id);
  void opened.then(() => {
    if (options.unknown.length > 0)
      toast(`Unknown option in the address, left aside: ${options.unknown.join(', ')}`, 'problem');
  });
}
