import { readSaveFile } from '../platform/files';
import { linkedDesign, linkedGameId, linkedGhost, options } from '../platform/options';
import { currentGame } from '../state/game';
import { useAuto } from '../state/quality';
import { findRival } from '../state/rival';
import { toast } from '../state/toasts';
import { useUi } from '../state/ui';
import { isSafeToLeave, keepSaving, stopFor } from './saving';
import { openGame, playAsNewGame, showBackdrop, visitDesign } from './session';
import { offerUpdates } from './updates';

const TITLE_HEAD_START_MS = 100;
/** With one of these, Auto starts at its lowest rather than spend seconds finding out. */
const SOFTWARE = /swiftshader|llvmpipe|software|basic render/i;

export async function importFile(file: File): Promise<void> {
  const save = await readSaveFile(file);
  if (!save.ok) return toast(`${file.name} was not imported. ${save.reason}`, 'problem');
  const play = (): void => {
    if (isSafeToLeave()) void playAsNewGame(save.world, file.name.replace(/\.json$/i, ''));
    else useUi.setState({ trouble: null });
  };
  const { screen, trouble } = useUi.getState();
  if (screen === 'game' && !trouble) stopFor({ kind: 'droppedFile', name: file.name, play });
  else play();
}

function acceptDroppedFiles(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files.item(0);
    if (file) void importFile(file);
  });
}

/** What draws WebGL 2 here, if anything does. */
function rendererName(): string | undefined {
  const context = document.createElement('canvas').getContext('webgl2');
  const name = context?.getParameter(
    context.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER,
  );
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context ? String(name) : undefined;
}

async function start(id: string | null): Promise<void> {
  if (options.problem) return useUi.setState({ trouble: { kind: 'badLink', detail: options.problem } });
  const renderer = rendererName();
  if (renderer === undefined) return useUi.setState({ trouble: { kind: 'noWebGl' } });
  if (SOFTWARE.test(renderer)) useAuto.setState({ quality: 'low' });
  useUi.setState({ canDraw: true, manual: options.debug && options.manual });
  const design = linkedDesign();
  if (design !== null) visitDesign(design);
  else if (id !== null) await openGame(id);
  else showBackdrop();
  // A site that frames the game adds options of its own.
  if (options.unknown.length > 0 && parent === window)
    toast(`Unknown option in the address, left aside: ${options.unknown.join(', ')}`, 'problem');
}

/** Decides what the page opens on. */
export function boot(): void {
  keepSaving();
  acceptDroppedFiles();
  offerUpdates();
  const id = options.game ? linkedGameId(options.game) : options.savedId;
  addEventListener('hashchange', () => linkedDesign() !== null && visitDesign(linkedDesign()!));
  addEventListener(
    'hashchange',
    () => linkedGhost() !== null && useUi.getState().screen === 'game' && findRival(currentGame().world),
  );
  if (id !== null || options.problem || linkedDesign() !== null) return void start(id);
  // Starting WebGL can take a second, so the title is painted first.
  useUi.setState({ screen: 'title' });
  requestAnimationFrame(() => setTimeout(() => void start(null), TITLE_HEAD_START_MS));
}
