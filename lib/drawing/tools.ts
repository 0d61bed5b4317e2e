import { drawingsOn, isFurniture, isWalling, PIECES, type Blueprint, type PieceKind } from '../building/pieces';
import { idsOf } from '../core/collections';
import { LEVELS, type Cell } from '../core/tiles';
import type { Crew } from '../crew/crew';
import { isForBrewing } from '../items/processes';
import { Draft } from './draft';
import { cellsDragged, type Drag, type DragShape } from './drags';
import { draftStockpile, eraseStockpiles, setMarks } from './groundwork';
import { arrange, dragRoom, paintOver, paste, topThingIn } from './houseTools';

export const TOOL_GROUPS = ['House', 'Furniture', 'Brewery', 'Change', 'Yard'] as const;
export type ToolGroup = (typeof TOOL_GROUPS)[number];

/** What the player may choose for a tool. */
export type ToolChoice = 'item' | 'paint' | 'shape' | 'facing' | 'level' | 'text' | 'design';

interface Tool {
  name: string;
  group: ToolGroup;
  /** What it does, for the status bar. */
  hint: string;
  shape: DragShape;
  /** A tool with no `level` to choose works on whichever is pointed at, and nothing is cut away for it. */
  choices: readonly ToolChoice[];
  /** What the cursor goes to when it stands under the pointer, rather than to the ground behind that. */
  picks?: readonly ('things' | 'obstacles')[];
  /** A tool without this only reads the world. */
  draft?: (draft: Draft, drag: Drag) => unknown;
}

const blueprintsIn = ({ site }: Draft, drag: Drag): Blueprint[] =>
  cellsDragged(drag).flatMap((cell) => site.blueprints.inCell(cell));
const groundOf = (drag: Drag): Cell[] => (drag.level === 0 ? cellsDragged(drag) : []);

function pieceTool(kind: PieceKind, shape: DragShape, hint: string, ...more: ToolChoice[]): Tool {
  if (isForBrewing(kind)) more.push('design');
  const choices: ToolChoice[] = ['item', 'level', ...more, ...(PIECES[kind].turns ? (['facing'] as const) : [])];
  return {
    name: PIECES[kind].name,
    group: isForBrewing(kind) ? 'Brewery' : isFurniture({ kind }) ? 'Furniture' : 'House',
    hint,
    shape,
    choices,
    ...((kind === 'door' || kind === 'window') && { picks: ['things'] }),
    draft(draft, drag) {
      const { requiredItemType, level, facing, text } = drag;
      for (const at of cellsDragged(drag)) {
        // An opening takes on the paint of its wall.
        const old = topThingIn(draft.site, at);
        const dressing = {
          paint: isWalling(old) ? old!.paint : undefined,
          text: choices.includes('text') ? text : undefined,
        };
        draft.draw(drawingsOn(kind, requiredItemType, level, [at], facing, dressing));
      }
    },
  };
}

/** What stands in a cell comes down before its floor. Stockpiles go only where no piece does, so taking up paving spares them. */
function demolishIn(draft: Draft, drag: Drag): Draft {
  const pieces = cellsDragged(drag).flatMap((cell) => draft.site.pieces.inCell(cell).slice(0, 1));
  return pieces.length > 0 ? draft.demolish(pieces) : eraseStockpiles(draft, groundOf(drag));
}

/** On every level, since a building is of little use without its roof. */
function toggleUrgent(draft: Draft, drag: Drag): Draft {
  const blueprints = LEVELS.flatMap((level) => blueprintsIn(draft, { ...drag, level }));
  return draft.alter(blueprints, { urgent: blueprints.some(({ urgent }) => !urgent) });
}

const CHANGING = { group: 'Change', shape: 'area', picks: ['things'] } as const;

// prettier-ignore
const ROWS = {
  room: {
    name: 'Room', group: 'House', shape: 'area', choices: ['item', 'paint', 'facing'], picks: ['things'], draft: dragRoom,
    hint: 'Drag out a whole house on clear ground in the Yard; 4 by 4 has room for beds. Drag on its roof to add a storey, or from its wall to add a wing',
  },
  wall: pieceTool('wall', 'outline', 'Drag out walls in the Yard', 'shape'),
  door: pieceTool('door', 'line', 'Put it on a wall. People pass, and sight does not'),
  window: pieceTool('window', 'line', 'Put it on a wall. Sight passes, and people do not'),
  roof: pieceTool('roof', 'area', 'Drag over the top of the walls. It finds its own shape', 'shape'),
  floor: pieceTool('floor', 'area', 'Paving on the ground, or a floor above', 'shape'),
  fence: pieceTool('fence', 'outline', 'Blocks the way, but not the view', 'shape'),
  ladder: pieceTool('ladder', 'line', 'Leads one level up'),
  ramp: pieceTool('ramp', 'line', 'Leads one level up; it needs footing at its head'),
  arrange: {
    name: 'Move or turn', group: 'Furniture', shape: 'line', choices: ['level'], picks: ['things'], draft: arrange,
    hint: 'Drag furniture to move it, or press it to turn it',
  },
  bed: pieceTool('bed', 'line', 'In a room, it sleeps one of the crew. A furnished room has only the beds put in it'),
  table: pieceTool('table', 'line', 'Laid for two, with nothing fizzy in sight'),
  seat: pieceTool('seat', 'line', 'Anyone with nothing to do will sit on it'),
  lamp: pieceTool('lamp', 'line', 'Lights the ground after dark'),
  planter: pieceTool('planter', 'line', 'Flowers, purely ornamental'),
  grill: pieceTool('grill', 'line', 'Draws a crowd'),
  vat: pieceTool('vat', 'line', 'A Brewer fills kegs here with its recipe. Keep the tile in front of it clear'),
  bottler: pieceTool('bottler', 'line', 'Turns a keg into a crate for a Runner. Put it beside the vat'),
  growBed: pieceTool('growBed', 'line', 'Grows the base for a Zoomhaze or Snoozeroot recipe. Wall it in, or inspectors will seal it'),
  kettle: pieceTool('kettle', 'line', 'Cooks the base for a Moonshine recipe. Wall it in, or inspectors will seal it'),
  sign: pieceTool('sign', 'line', 'Says what you like', 'text'),
  tree: pieceTool('tree', 'line', 'As in the Suburbs'),
  pond: pieceTool('pond', 'line', 'Still water. The council approves'),
  barrels: pieceTool('barrels', 'line', 'As at the Docks'),
  sawbench: pieceTool('sawbench', 'line', 'Another place to saw planks. Keep its front clear'),
  kiln: pieceTool('kiln', 'line', 'Another place to fire bricks and tiles. Keep its front clear'),
  paint: {
    name: 'Paint', ...CHANGING, choices: ['paint'], draft: (draft, drag) => paintOver(draft, cellsDragged(drag), drag),
    hint: 'Free. Press a roof or a wall to paint all of it, or drag over a part',
  },
  copy: { name: 'Copy', ...CHANGING, picks: [], choices: ['design'], hint: 'Drag over the ground that it stands on, to paste it, keep it or share it' },
  paste: { name: 'Paste', ...CHANGING, picks: [], choices: ['facing', 'design'], draft: paste, hint: 'Press the ground to put it down there, all or nothing' },
  pipette: { name: 'Pipette', ...CHANGING, choices: [], hint: 'Takes up the tool, material and paint of what you press' },
  swap: {
    name: 'Swap material', ...CHANGING, choices: ['item', 'level'], hint: 'Give waiting blueprints this material',
    draft: (draft, drag) => draft.alter(blueprintsIn(draft, drag), { requiredItemType: drag.requiredItemType }),
  },
  urgent: { name: 'Build first', ...CHANGING, choices: [], draft: toggleUrgent, hint: 'Build this first, on every level. Use it again to take that back' },
  cancel: {
    name: 'Cancel', ...CHANGING, choices: ['level'], picks: ['things', 'obstacles'], hint: 'Remove blueprints and harvest marks',
    draft: (draft, drag) => setMarks(draft.cancel(blueprintsIn(draft, drag)), groundOf(drag), false),
  },
  demolish: { name: 'Demolish', ...CHANGING, choices: ['level'], draft: demolishIn, hint: 'Take down pieces and stockpiles. The items come back' },
  stockpile: {
    name: 'Stockpile', group: 'Yard', shape: 'area', choices: [], draft: (draft, drag) => draftStockpile(draft, groundOf(drag)),
    hint: 'Where loose items are kept and orders arrive. To filter and order, leave build mode and walk up to one',
  },
  harvest: {
    name: 'Harvest', group: 'Yard', shape: 'area', choices: [], picks: ['obstacles'], draft: (draft, drag) => setMarks(draft, groundOf(drag), true),
    hint: "Mark the Yard's trees for logs and boulders for stone",
  },
} satisfies Record<string, Tool> & Record<PieceKind, Tool>;

export type ToolId = keyof typeof ROWS;
export const TOOLS: Record<ToolId, Tool> = ROWS;
export const TOOL_IDS = idsOf(TOOLS);

export function draftDrag(crew: Crew, tool: ToolId, drag: Drag): Draft {
  const draft = new Draft(crew);
  TOOLS[tool].draft?.(draft, drag);
  return draft;
}
