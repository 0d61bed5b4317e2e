import type * as RapierModule from '@dimforge/rapier3d-compat';
import { cellAt, centreOf, FACINGS, LEVEL_METRES, SIDES, type Cell, type Point } from '../../lib/core/tiles';
import { TICKS_PER_SECOND } from '../../lib/core/time';
import type { Command } from '../../lib/game/dispatch';
import type { Game } from '../../lib/game/game';
import { LADDER } from '../../lib/nav/grid';
import { PLAYER_SHAPE } from '../../lib/people/playerShape';
import { footingOf, metresPerTick } from '../../lib/player/footing';
import { isOnTower } from '../../lib/player/lift';
import { changingSolids, fixedSolids, type Solid } from '../../lib/player/solids';
import type { Intent } from '../input/controls';

export type Rapier = Pick<typeof RapierModule, 'ColliderDesc'>;

interface Climb {
  /** The cell of the ladder, which may be demolished under the player. */
  ladder: Cell;
  to: Point;
  /** Where the last tick left the player. Anywhere else, and a command has moved them off the ladder. */
  expected: Point;
  /** On the way up, the angle at which they were walking when they took hold. */
  heading: number | null;
}

const SKIN_METRES = 0.02;
const GLIDE_METRES = 0.15;
const SLOPE_LIMIT = (50 * Math.PI) / 180;
const GRAVITY_PER_TICK = 24 / TICKS_PER_SECOND ** 2;
const CLIMB_PER_TICK = 3.5 / TICKS_PER_SECOND;
/** Walking this near the middle of a ladder takes hold of it. */
const GRAB_METRES = 0.62;

function describe({ ColliderDesc }: Rapier, { base, size, slope, along = SIDES[1] }: Solid): RapierModule.ColliderDesc {
  // Only square roots go into the turn, so that every engine makes the same collider.
  const turn = {
    x: 0,
    y: (along.z > 0 ? -1 : 1) * Math.sqrt((1 - along.x) / 2),
    z: 0,
    w: Math.sqrt((1 + along.x) / 2),
  };
  if (!slope)
    return ColliderDesc.cuboid(size.x / 2, size.y / 2, size.z / 2)
      .setTranslation(base.x, base.y + size.y / 2, base.z)
      .setRotation(turn);
  const up = SIDES[FACINGS.indexOf(slope)];
  const corners = [-1, 1].flatMap((x) => [-1, 1].map((z) => ({ x, z })));
  const points = [
    ...corners.flatMap(({ x, z }) => [x, 0, z]),
    ...corners.filter(({ x, z }) => x * up.x + z * up.z > 0).flatMap(({ x, z }) => [x, size.y, z]),
  ];
  return ColliderDesc.convexHull(new Float32Array(points))!.setTranslation(base.x, base.y, base.z);
}

/** The player's capsule among the game's colliders. The world holds the position, so any command may move it. */
export class PlayerBody {
  private readonly capsule: RapierModule.Collider;
  private readonly controller: RapierModule.KinematicCharacterController;
  private readonly changing = new Map<string, RapierModule.Collider>();

  private stamp = '';
  private fallPerTick = 0;
  private climbing: Climb | null = null;

  constructor(
    private readonly rapier: Rapier,
    private readonly physics: RapierModule.World,
    private readonly game: Game,
    private readonly dispatch: (command: Command) => unknown,
  ) {
    const { radius, height } = PLAYER_SHAPE;
    for (const solid of fixedSolids(game.crew)) physics.createCollider(describe(rapier, solid));
    this.capsule = physics.createCollider(rapier.ColliderDesc.capsule(height / 2 - radius, radius));
    this.controller = physics.createCharacterController(SKIN_METRES);
    this.controller.setMaxSlopeClimbAngle(SLOPE_LIMIT);
    this.controller.setMinSlopeSlideAngle(SLOPE_LIMIT);
    this.controller.enableSnapToGround(0.5);
  }

  get isClimbing(): boolean {
    return this.climbing !== null;
  }

  /** Moves the player for one tick. At a higher game speed a tick is a smaller `share` of the time on screen. */
  move(intent: Intent, share: number): void {
    const from = this.game.world.player.position;
    this.syncColliders();
    const held = this.climbing && this.isStillOn(this.climbing, from) ? this.climbing : null;
    this.climbing = held && held.to.y !== from.y ? held : this.grabLadder(intent, from, held);
    const position = this.climbing ? this.climb(this.climbing, from, share) : this.walk(intent, from, share);
    if (position.x !== from.x || position.y !== from.y || position.z !== from.z)
      this.dispatch({ type: 'movePlayer', position, running: intent.running });
  }

  private isStillOn({ ladder, expected }: Climb, { x, y }: Point): boolean {
    const { grid } = this.game.site;
    const ends = [grid.index(ladder), grid.index(ladder) + grid.layer];
    return expected.y === y && expected.x === x && grid.has(ends[0], LADDER) && ends.every((end) => grid.isOpen(end));
  }

  private walk({ x, z, running }: Intent, from: Point, share: number): Point {
    const metres = metresPerTick(this.game.crew, running) * share;
    // On a level floor the capsule glides clear of it: scraping along would cost speed, and make it sink and hop.
    const glides = from.y % LEVEL_METRES === 0 && footingOf(this.game.crew).isLevelFloor;
    const lift = PLAYER_SHAPE.height / 2 + (glides ? GLIDE_METRES : SKIN_METRES);
    this.capsule.setTranslation({ x: from.x, y: from.y + lift, z: from.z });
    this.controller.computeColliderMovement(this.capsule, {
      x: x * metres,
      y: glides ? 0 : -this.fallPerTick * share,
      z: z * metres,
    });
    const moved = this.controller.computedMovement();
    this.fallPerTick = glides || this.controller.computedGrounded() ? 0 : this.fallPerTick + GRAVITY_PER_TICK * share;
    const y = glides ? from.y : from.y + moved.y;
    const floor = Math.round(y / LEVEL_METRES) * LEVEL_METRES;
    const hasLanded = this.fallPerTick === 0 && Math.abs(y - floor) < 0.05 && footingOf(this.game.crew).isLevelFloor;
    return { x: from.x + moved.x, y: Math.max(0, hasLanded ? floor : y), z: from.z + moved.z };
  }

  /** Someone who has just finished a climb, and still pushes the same way, goes on up the next ladder of a stack. */
  private grabLadder({ x, z, climb }: Intent, from: Point, finished: Climb | null): Climb | null {
    const middle = centreOf(cellAt(from));
    const [dx, dz] = [middle.x - from.x, middle.z - from.z];
    const walksIntoIt = Math.hypot(dx, dz) < GRAB_METRES && dx * x + dz * z > 0.05;
    const heading = x || z ? Math.atan2(x, z) : null;
    const goesOn =
      heading !== null && typeof finished?.heading === 'number' && Math.cos(heading - finished.heading) > 0.5;
    const rise = climb || Number(walksIntoIt || goesOn);
    const leads = footingOf(this.game.crew);
    if (rise === 0 || !(rise > 0 ? leads.up : leads.down)) return null;
    const ladder = { ...cellAt(from), level: cellAt(from).level + Math.min(0, rise) };
    return {
      ladder,
      to: { ...middle, y: middle.y + rise * LEVEL_METRES },
      expected: from,
      heading: rise > 0 ? heading : null,
    };
  }

  /** A ladder passes through the floor above it, so a climb takes no notice of colliders. */
  private climb(climbing: Climb, from: Point, share: number): Point {
    const { to } = climbing;
    const part = Math.min(1, (CLIMB_PER_TICK * share) / Math.abs(to.y - from.y));
    const inward = Math.min(1, part * 6);
    this.fallPerTick = 0;
    const toward = (axis: keyof Point, by: number): number => from[axis] + (to[axis] - from[axis]) * by;
    climbing.expected = part === 1 ? to : { x: toward('x', inward), y: toward('y', part), z: toward('z', inward) };
    return climbing.expected;
  }

  private syncColliders(): void {
    const { world, site } = this.game;
    const { x, z } = cellAt(world.player.position);
    const stamp = [
      x,
      z,
      isOnTower(world),
      world.tower.floorsBuilt,
      site.revisions.structures,
      site.revisions.ground,
    ].join();
    if (stamp === this.stamp) return;
    const wanted = new Map(changingSolids(this.game.crew).map((solid) => [JSON.stringify(solid), solid]));
    const gone = [...this.changing].filter(([key]) => !wanted.has(key));
    const fresh = [...wanted].filter(([key]) => !this.changing.has(key));
    for (const [key, collider] of gone) {
      this.physics.removeCollider(collider, false);
      this.changing.delete(key);
    }
    for (const [key, solid] of fresh) this.changing.set(key, this.physics.createCollider(describe(this.rapier, solid)));
    // Queries see a new collider only after a step.
    if (this.stamp === '' || gone.length + fresh.length > 0) this.physics.step();
    this.stamp = stamp;
  }
}
