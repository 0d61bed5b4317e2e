import { registerSW } from 'virtual:pwa-register';
import { toast } from '../state/toasts';
import { useUi } from '../state/ui';
import { readSaveFile } from './library';
import { linkedGameId, options } from './options';
import { isSafeToLeave, keepSaving, openGame, playAsNewGame, showBackdrop } from './session';

const TITLE_HEAD_START_MS = 100;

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

async function start(id: string | null): Promise<void> {
  if (options.problem) return useUi.setState({ trouble: { kind: 'badLink', detail: options.problem } });
  if (!hasWebGl()) return useUi.setState({ trouble: { kind: 'noWebGl' } });
  useUi.setState({ canDraw: true, manual: options.debug && options.manual });
  if (id !== null) await openGame(id);
  else showBackdrop();
  if (options.unknown.length > 0)
    toast(`Unknown option in the address, left aside: ${options.unknown.join(', ')}`, 'problem');
}

/** Decides what the page opens on. */
export function boot(): void {
  keepSaving();
  acceptDroppedFiles();
  offerUpdates();
  const id = options.game ? linkedGameId(options.game) : options.savedId;
  if (id !== null || options.problem) return void start(id);
  // Starting WebGL can take a second, so the title is painted first.
  useUi.setState({ screen: 'title' });
  requestAnimationFrame(() => setTimeout(() => void start(null), TITLE_HEAD_START_MS));
}
