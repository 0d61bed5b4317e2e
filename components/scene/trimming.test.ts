import { expect, it } from 'vitest';
import { gameOf } from '../../lib/game/game';
import { worldFromSketch } from '../../lib/index';
import { cell, draw, untilBuilt } from '../../tests/support';
import { trimOf } from './trimming';

function trimsAt(world, x, z, topLevel = Infinity) {
  const { grid, pieces } = gameOf(world).site;
  return trimOf(grid, pieces.at(grid.index(cell(x, z)), 'upright'), topLevel).map(
    ({ kind, facing }) => `${kind} ${facing}`,
  );
}

it('trims a run of walls on its open sides, with posts only at its ends', () => {
  const world = worldFromSketch(['.....', '.333.', '.....']);
  expect(trimsAt(world, 2, 1)).toEqual(['footing north', 'coping north', 'footing south', 'coping south']);
  expect(trimsAt(world, 1, 1).filter((trim) => trim.startsWith('cornerPost'))).toHaveLength(2);
});

it('puts a window on the outside of a wall once there is a roof behind it', () => {
  const world = worldFromSketch(['.....', '.333.', '.....', 'wb...']);
  draw(world, 'floor', cell(2, 2, 1));
  expect(trimsAt(world, 2, 1)).not.toContain('window north');
  untilBuilt(world);
  expect(trimsAt(world, 2, 1).filter((trim) => trim.startsWith('window'))).toEqual(['window north']);
});
