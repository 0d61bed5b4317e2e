// prettier-ignore
import { CookingPot, FlaskRound, Milk, Sprout, Armchair, ArrowUpNarrowWide, Axe, Ban, Bed, BrickWall, ChevronsUp, ClipboardPaste, Copy, Cylinder, DoorOpen, Drumstick, Fence, Flame, Flower2, Grid2x2, House, Lamp, Move, PaintRoller, PanelsTopLeft, Pickaxe, Pipette, Replace, Rows4, Signpost, Slice, TreeDeciduous, Triangle, Utensils, Warehouse, Waves, type LucideIcon } from 'lucide-react';
import type { ToolId } from '../../../lib/drawing/tools';

// prettier-ignore
export const TOOL_ICONS: Record<ToolId, LucideIcon> = {
  room: House, wall: BrickWall, door: DoorOpen, window: PanelsTopLeft, roof: Triangle, floor: Grid2x2, fence: Fence, ladder: Rows4, ramp: ArrowUpNarrowWide,
  arrange: Move, bed: Bed, table: Utensils, seat: Armchair, lamp: Lamp, planter: Flower2, grill: Drumstick, sign: Signpost,
  tree: TreeDeciduous, pond: Waves, barrels: Cylinder, sawbench: Slice, kiln: Flame,
  paint: PaintRoller, copy: Copy, paste: ClipboardPaste, pipette: Pipette, swap: Replace, urgent: ChevronsUp, cancel: Ban, demolish: Pickaxe,
  vat: FlaskRound, bottler: Milk, growBed: Sprout, kettle: CookingPot,
  stockpile: Warehouse, harvest: Axe,
};
