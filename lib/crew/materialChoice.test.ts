import { describe, expect, it } from 'vitest';
import { crowd } from '../../scripts/bench/workloads';
import { cell, claims, draw, must, reload, run, statuses, until } from '../../tests/support';
import { gameOf } from '../game/game';
import { countItems, parseSave, serializeSave, sketchOf, step, worldFromSketch } from '../index';

const play = (rows, seconds = 30) => run(worldFromSketch(rows), seconds);
const walls = (world) =>
  sketchOf(world)
    .join('')
    .replace(/[^1-5]/g, '');

describe('choosing the material', () => {
  it('hauls the bricks and leaves the log', () => {
    const world = play(['w.b.l', '..B..']);
    expect(walls(world)).toBe('3');
    expect(countItems(world)).toEqual({ log: 1, planks: 0, bricks: 0, stone: 0, tiles: 0 });
    expect(world.building.items[0].at).toEqual(cell(4, 0));
  });

  it('gives an any blueprint the nearest item', () => expect(walls(play(['wl...b', '...A..']))).toBe('1'));

  it('stays idle and claims nothing with only the wrong material about', () => {
    const world = play(['wl.', '..B']);
    expect(sketchOf(world)).toEqual(['wl.', '..B']);
    expect(claims(world)).toBe(0);
    expect(statuses(world)).toEqual(['Awaiting: Bricks']);
  });

  it('passes a nearer log for the nearest bricks', () => {
    const world = play(['wl.b...b', '....B...']);
    expect(world.building.items.map(({ at }) => at.x).sort((a, b) => a - b)).toEqual([1, 7]);
  });

  it('gives two blueprints their own items, at the same time', () => {
    const world = worldFromSketch(['w.l.B.', '......', 'w.b.L.']);
    step(world, 1);
    expect(claims(world)).toBe(4);
    expect(walls(run(world, 30))).toBe('31');
  });

  it('gives the only bricks to the blueprint that names them', () => {
    const world = play(['wbA.....B', '.........']);
    expect(sketchOf(world)[0]).toMatch(/A.*3$/);
  });

  it('keeps an item from an any blueprint even while the one that names it sleeps', () => {
    const world = play(['#####', '#TB.A', '###wb', '.....']);
    expect(walls(world)).toBe('');
    expect(statuses(world)[2]).toMatch(/kept for blueprints that name it/);
  });

  it('keeps an item for a named blueprint upstairs that cannot be reached yet', () => {
    const world = worldFromSketch(['wbA...', '......']);
    draw(world, 'wall', cell(5, 0, 2), 'bricks');
    expect(walls(run(world, 20))).toBe('');
  });

  it('takes turns when a crowd asks for more than one tick can search', () => {
    const world = worldFromSketch(crowd(400, 96));
    step(world, 1);
    expect(world.crew.workers[world.crew.turn - 1].job).not.toBeNull();
    expect(world.crew.workers[world.crew.turn].job).toBeNull();
    step(world, 59);
    expect(world.crew.workers.filter(({ jobsTaken }) => jobsTaken === 0)).toEqual([]);
  });

  it('stores the type placed, and any when given none', () => {
    const world = worldFromSketch(['...']);
    draw(world, 'wall', cell(0, 0), 'tiles');
    must(world, { type: 'placeBlueprint', blueprint: 'wall', at: cell(2, 0) });
    expect(sketchOf(world)).toEqual(['T.A']);
  });

  it('keeps the type across a save and load', () =>
    expect(sketchOf(reload(worldFromSketch(['LPBSTA'])))).toEqual(['LPBSTA']));

  it('loads a blueprint saved without the field as any', () => {
    const save = JSON.parse(serializeSave(worldFromSketch(['B.'])));
    delete save.world.building.blueprints[0].requiredItemType;
    expect(sketchOf(parseSave(JSON.stringify(save)).world)).toEqual(['A.']);
  });

  it('serves "build this first" ahead of nearer and named blueprints', () => {
    const world = worldFromSketch(['wblB......A', '...........']);
    must(world, { type: 'setBlueprintUrgent', at: cell(10, 0), urgent: true });
    until(world, () => world.building.pieces.length > 0);
    expect(world.building.pieces[0]).toMatchObject({ at: cell(10, 0), itemType: 'log' });
  });

  it('drops the old item when a blueprint changes its material', () => {
    const world = worldFromSketch(['wb.....B', 'l.......']);
    until(world, () => world.crew.workers[0].load);
    must(world, { type: 'setBlueprintMaterial', at: cell(7, 0), requiredItemType: 'log' });
    expect(walls(run(world, 30))).toBe('1');
    expect(countItems(world).bricks).toBe(1);
  });

  it('takes three seconds to build a piece', () => {
    const world = worldFromSketch(['wbB', '...']);
    until(world, () => world.crew.workers[0].effort > 0);
    expect(until(world, () => world.building.pieces.length === 1)).toBeCloseTo(3, 1);
  });

  it('searches nothing for hundreds of blueprints without their material, and finds the one that has it', () => {
    const world = worldFromSketch([
      ...Array.from({ length: 20 }, (_, z) => (z % 2 ? '.' : 'T').repeat(39) + '.'),
      'wb..B'.padEnd(40, '.'),
    ]);
    run(world, 15);
    expect(walls(world)).toBe('3');
    const { nav } = gameOf(world).site;
    const before = nav.visited;
    run(world, 5);
    expect(nav.visited).toBe(before);
  });
});
