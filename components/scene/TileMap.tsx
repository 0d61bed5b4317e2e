import { useFrame } from '@react-three/fiber';
import { useRef } from 'react';
import type { Tile } from '../../lib/core/tiles';
import type { Game } from '../../lib/game/game';
import type { World } from '../../lib/game/world';
import { BLOCKED, FLOOR, RAMP, SOLID } from '../../lib/nav/grid';
import { uniforms } from '../models/material';

function markedTiles({ building, depots, redBullTile }: World): Tile[] {
  return [
    ...building.stockpiles.flatMap(({ tiles }) => tiles),

    ...depots.map(({ pickup }) => pickup),
    ...(redBullTile ? [redBullTile] : []),
  ];
}

/** Tells the shader where grass is covered, and where the ground lies in the shade of something solid. */
export function TileMap({ game: { world, site } }: { game: Game }): null {
  const painted = useRef('');
  useFrame(() => {
    const { paving, structures, ground } = site.revisions;
    const stamp = [paving, structures, ground, world.redBullTile?.x, world.redBullTile?.z].join();
    if (stamp === painted.current) return;
    painted.current = stamp;
    const map = uniforms.uTiles.value;
    const texels = map.image.data!.fill(0);
    const { grid } = site;
    const { x: west, z: north, width, depth } = grid.bounds;
    for (const { x, z } of markedTiles(world)) texels[((z - north) * width + x - west) * 2] = 255;
    for (let row = 0; row < depth; row++) {
      const first = grid.groundIndex({ x: west, z: north + row });
      for (let column = 0; column < width; column++) {
        const texel = (row * width + column) * 2;
        if (grid.has(first + column, FLOOR)) texels[texel] = 255;
        if (grid.has(first + column, SOLID | RAMP | BLOCKED)) texels[texel + 1] = 255;
      }
    }
    map.needsUpdate = true;
  });
  return null;
}
