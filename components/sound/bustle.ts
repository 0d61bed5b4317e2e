import { area, cellAt, centreOf, inArea, metresFrom, type Cell, type Point } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import { VOICE_IDS } from '../../lib/story/voices';
import { STREETS, TOWN_PLAN, type Theme } from '../../lib/town/townPlan';
import { useUi } from '../state/ui';
import type { Cue } from './cues';
import type { SoundId } from './sounds';

const STEP_METRES = 1.7;
const HAMMER_TICKS = 34;
const CHAT_TICKS = 200;
const CHAT_METRES = 12;

const GROUNDS: Record<Theme, SoundId> = {
  suburb: 'grass',
  city: 'paving',
  harbour: 'boards',
  industry: 'paving',
  meadow: 'grass',
};

function surfaceAt({ world, site }: Game, feet: Cell): SoundId {
  const floor = site.pieces.inCell(feet).find(({ kind }) => kind === 'floor');
  if (floor) return floor.itemType === 'log' || floor.itemType === 'planks' ? 'boards' : 'paving';
  if (feet.level > 0) return 'boards';
  if (world.winter) return 'snow';
  return STREETS.some((street) => inArea(street, feet)) ? 'paving' : GROUNDS[TOWN_PLAN[world.currentDistrict].theme];
}

/** The sounds of what goes on all the time, and so has no event: walking, lifting, paying, doors, hammers and chat. */
export class Bustle {
  private lastStep: Point;
  private before: { tick: number; cash: number; hadLoad: boolean; doorsInUse: Set<number> };

  constructor(private readonly game: Game) {
    this.lastStep = game.world.player.position;
    this.before = this.note();
  }

  /** What there has been to hear since this was last asked. */
  catchUp(): Cue[] {
    const { before, game } = this;
    const { world, site } = game;
    const now = (this.before = this.note());
    const { position } = world.player;
    const isDue = (period: number, offset: number): boolean =>
      Math.floor((now.tick + offset * 13) / period) > Math.floor((before.tick + offset * 13) / period);
    const cues: Cue[] = [];
    if (
      Math.hypot(position.x - this.lastStep.x, position.y - this.lastStep.y, position.z - this.lastStep.z) > STEP_METRES
    ) {
      this.lastStep = position;
      cues.push({ sound: surfaceAt(game, cellAt(position)) });
    }
    if (now.hadLoad && !before.hadLoad) cues.push({ sound: 'lift' });
    if (now.cash < before.cash && useUi.getState().panel) cues.push({ sound: 'coins' });
    for (const index of now.doorsInUse)
      if (!before.doorsInUse.has(index)) cues.push({ sound: 'door', at: centreOf(site.grid.cell(index)) });
    for (const { id, at, job, stride } of world.crew.workers) {
      const isAtWork = stride === 0 && job && 'started' in job && job.started && job.kind !== 'rest';
      if (isAtWork && isDue(HAMMER_TICKS, id))
        cues.push({ sound: job.kind === 'craft' && job.soda ? 'clink' : 'hammer', at: centreOf(at) });
    }
    world.street.townsfolk.forEach(({ errand, leavesAt, at }, n) => {
      const isChatting = errand === 'talk' && leavesAt !== null && metresFrom(position, area(at.x, at.z)) < CHAT_METRES;
      if (isChatting && isDue(CHAT_TICKS, n * 5))
        cues.push({ sound: 'mumble', at: centreOf(at), step: n % VOICE_IDS.length });
    });
    return cues;
  }

  private note(): Bustle['before'] {
    const { world, site } = this.game;
    const cells = [cellAt(world.player.position), ...world.crew.workers.map(({ at }) => at)];
    const doors = cells.filter((cell) => site.pieces.inCell(cell).at(0)?.kind === 'door');
    return {
      tick: world.tick,
      cash: world.cash,
      hadLoad: world.player.load !== null,
      doorsInUse: new Set(doors.map((cell) => site.grid.index(cell))),
    };
  }
}
