import { expect, it, vi } from 'vitest';
import { gameOf } from '../../lib/game/game';
import { COMMISSIONS } from '../../lib/story/commissionList';
import { story } from '../../tests/support';
import { startDrawing, toggleBuilding } from './buildMode';
import { gameStore } from '../state/game';
import { TARGETS } from '../state/targets';

vi.hoisted(() => vi.stubGlobal('addEventListener', () => {}).stubGlobal('matchMedia', () => ({ matches: false })));

it('marks a commission’s plot only until the player leaves build mode', () => {
  const game = gameOf(story());
  gameStore.setState({ game });
  const goal = TARGETS.goal(game);
  startDrawing('room', COMMISSIONS[0].plot);
  expect(TARGETS.goal(game)).toBe(COMMISSIONS[0].plot);
  toggleBuilding();
  expect(TARGETS.goal(game)).toEqual(goal);
});
