import { least } from '../../lib/core/collections';
import {
  cellAt,
  centreOf,
  grown,
  metresApart,
  onGround,
  sameTile,
  tilesApart,
  tilesOf,
  type Area,
  type Cell,
} from '../../lib/core/tiles';
import { ticksIn } from '../../lib/core/time';
import { gameOf, type Game } from '../../lib/game/game';
import { auditWorld, dispatch, findPath, step, type Command, type World } from '../../lib/index';
import type { Recipe } from '../../lib/items/goods';
import { metresPerTick } from '../../lib/player/footing';
import { riskOf } from '../../lib/street/watch';
import { MCS, YARD_TRACK } from '../../lib/town/places';
import { iceCells } from '../../lib/weather/ice';

const ACTION_SECONDS = 2;
const REACTION_SECONDS = 0.4;
const MOST_WAITING_SECONDS = 15;
const AUDIT_TICKS = ticksIn(30);
const GIVE_UP_TICKS = ticksIn(4 * 3600);

/** The body of a simulated player: it runs along real paths, takes time over each action, and is given nothing. */
export class Player {
  readonly game: Game;
  /** The recipes that it has worked out. */
  readonly recipes: Recipe[] = [];

  constructor(
    readonly world: World,
    private readonly afterTick: () => void,
  ) {
    this.game = gameOf(world);
  }

  get cell(): Cell {
    return cellAt(this.world.player.position);
  }

  wait(seconds: number): void {
    for (let tick = 0; tick < ticksIn(seconds); tick++) this.tick();
  }

  /** One action in a panel, or one drag of a tool. Returns whether any of its commands was accepted. */
  act(...commands: Command[]): boolean {
    this.wait(ACTION_SECONDS);
    return commands.map((command) => dispatch(this.world, command).ok).includes(true);
  }

  /** A sale, made when the panel shows that no inspector is looking. One may still turn round before the click lands. */
  deal(command: Command, seconds = ACTION_SECONDS): boolean {
    const { world, game } = this;
    this.wait(seconds - REACTION_SECONDS);
    for (let waited = 0; riskOf(world, game.site.grid) === 'seen'; waited++) {
      if (waited === MOST_WAITING_SECONDS) return false;
      this.wait(1);
    }
    this.wait(REACTION_SECONDS);
    const isDone = dispatch(world, command).ok;
    if (!world.street.chase) return isDone;
    this.goTo(YARD_TRACK, 0);
    if (world.street.chase) this.goTo(MCS);
    while (world.street.chase) this.wait(1);
    return false;
  }

  /** Runs to the nearest open tile that touches a place, or with `margin` 0 onto the place itself. */
  goTo(place: Area, margin = 1): void {
    const { site } = this.game;
    const isReachable = (cell: Cell): boolean =>
      site.grid.contains(cell) && site.regionOf(cell) === site.regionOf(this.cell);
    const spots = tilesOf(grown(place, margin)).map(onGround).filter(isReachable);
    const nearest = least(spots, (spot) => tilesApart(spot, this.cell));
    if (!nearest) throw new Error(`The player cannot reach ${JSON.stringify(place)}.`);
    for (const cell of findPath(this.world, this.cell, nearest)!)
      if (!this.runTo(cell)) return this.goTo(place, margin);
  }

  /** Slows to a walk where a load would be dropped. Returns false if a piece goes up in the way. */
  private runTo(next: Cell): boolean {
    const { grid } = this.game.site;
    const target = centreOf(next);
    const ice = this.world.player.load && !this.world.perks.includes('grit') ? iceCells(this.game.crew) : [];
    const running = !ice.some((cell) => sameTile(cell, this.cell) || sameTile(cell, next));
    while (grid.isStandable(grid.index(next))) {
      const { x, z } = this.world.player.position;
      const left = metresApart(target, this.world.player.position);
      if (left < 1e-6) return true;
      const share = Math.min(1, metresPerTick(this.game.crew, running) / left);
      dispatch(this.world, {
        type: 'movePlayer',
        running,
        position: { x: x + (target.x - x) * share, y: 0, z: z + (target.z - z) * share },
      });
      this.tick();
    }
    return false;
  }

  private tick(): void {
    step(this.world, 1);
    this.afterTick();
    if (this.world.tick > GIVE_UP_TICKS) throw new Error('The story was not finished in four hours.');
    const problems = this.world.tick % AUDIT_TICKS === 0 ? auditWorld(this.world) : [];
    if (problems.length > 0) throw new Error(`The audit failed at tick ${this.world.tick}: ${problems.join('; ')}`);
  }
}
