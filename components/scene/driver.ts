import { Vector3 } from 'three';
import { TICKS_PER_SECOND } from '../../lib/core/time';
import type { Game } from '../../lib/game/game';
import { takeIntent } from '../input/controls';
import { gameStore } from '../state/game';
import { rig } from '../state/rig';
import { frame } from './frame';
import type { PlayerBody } from './playerBody';

/** A longer frame is a stall, after which the game does not race to catch up. */
const LONGEST_FRAME_SECONDS = 1;
const STALL_COUNTS_SECONDS = 0.25;
/** A longer move in one tick is a jump to somewhere else, and is not smoothed. */
const TELEPORT_METRES = 2;

/** The one loop: turns real time into ticks, each of which moves the player and then steps the rules. */
export class Driver {
  private owed = 0;
  private readonly before = new Vector3();
  private readonly after = new Vector3();

  constructor(
    private readonly game: Game,
    private readonly body: PlayerBody,
  ) {}

  advance(seconds: number, rate: number): void {
    this.owed += (seconds > LONGEST_FRAME_SECONDS ? STALL_COUNTS_SECONDS : seconds) * TICKS_PER_SECOND * rate;
    if (rate === 0) frame.playerGait = 'still';
    for (; this.owed >= 1; this.owed--) this.tick(rate);
    frame.alpha = this.owed;
    this.placePlayer(this.owed);
  }

  /** Runs so many ticks at once, and shows their end. */
  skip(ticks: number, rate: number): void {
    for (let done = 0; done < ticks; done++) this.tick(rate);
    this.before.copy(this.game.world.player.position);
    this.placePlayer(1);
  }

  private tick(rate: number): void {
    const { world } = this.game;
    const intent = takeIntent();
    const isMoving = intent.x !== 0 || intent.z !== 0;
    this.before.copy(world.player.position);
    this.body.move(intent, 1 / rate);
    gameStore.getState().step(1);
    if (isMoving) rig.heading = Math.atan2(intent.x, intent.z);
    if (isMoving || this.body.isClimbing)
      rig.isGoingUp = this.body.isClimbing && world.player.position.y > this.before.y;
    frame.playerGait = this.body.isClimbing ? 'climbing' : isMoving ? 'walking' : 'still';
  }

  private placePlayer(share: number): void {
    this.after.copy(this.game.world.player.position);
    if (this.before.distanceTo(this.after) > TELEPORT_METRES) this.before.copy(this.after);
    frame.player.lerpVectors(this.before, this.after, share);
  }
}
