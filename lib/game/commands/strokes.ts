import * as v from 'valibot';
import { DRESSING_FIELDS } from '../../building/pieces';
import { idsOf, recordOf } from '../../core/collections';
import { whole } from '../../core/numbers';
import { cellAt, TOP_BUILD_LEVEL } from '../../core/tiles';
import { commit, commitPlainly } from '../../drawing/commit';
import { Draft } from '../../drawing/draft';
import { SHAPES } from '../../drawing/drags';
import type { Traits } from '../../drawing/edits';
import { draftDesign } from '../../drawing/houseTools';
import { draftRoom } from '../../drawing/room';
import { draftDrag, TOOL_IDS, TOOLS } from '../../drawing/tools';
import { draftUndo } from '../../drawing/undo';
import { REQUIREMENTS } from '../../items/items';
import { MAX_STOCKPILE_TILES } from '../../items/stockpiles';
import { openCommissions } from '../../story/commissions';
import { draftCommission } from '../../story/plots';
import { accepts, area, facing, id, listOf, placement, requirement, tile } from '../fields';
import type { Game } from '../game';
import { command } from './command';

const drawing = v.object({
  ...placement.entries,
  requiredItemType: requirement,
  urgent: v.boolean(),
  ...DRESSING_FIELDS,
});
const traits = v.object({
  ...v.partial(v.object({ requiredItemType: v.picklist(REQUIREMENTS), urgent: v.boolean(), facing })).entries,
  ...recordOf(idsOf(DRESSING_FIELDS), (trait) => v.nullish(DRESSING_FIELDS[trait])),
}) as v.GenericSchema<Traits>;
const tiles = v.pipe(listOf(tile, MAX_STOCKPILE_TILES), v.nonEmpty());

const edit = v.variant('does', [
  v.object({ does: v.literal('draw'), drawing, atOnce: v.boolean(), replaces: v.optional(drawing) }),
  v.object({ does: v.picklist(['cancel', 'demolish']), drawing }),
  v.object({ does: v.literal('alter'), placement, from: traits, to: traits }),
  v.object({ does: v.picklist(['stock', 'unstock']), stockpile: v.object({ id, tiles, accepts }) }),
  v.object({ does: v.picklist(['mark', 'unmark']), at: tile }),
]);

const StrokeSchema = v.variant('tool', [
  v.object({
    tool: v.picklist(TOOL_IDS),
    from: tile,
    to: tile,
    level: whole(0, TOP_BUILD_LEVEL),
    shape: v.picklist(SHAPES),
    requiredItemType: requirement,
    facing,
    design: v.optional(v.string()),
    ...DRESSING_FIELDS,
  }),
  v.object({ tool: v.literal('commission'), commissionId: v.string(), clearsPlot: v.boolean() }),
  v.object({ tool: v.literal('undo'), edits: v.array(edit) }),
]);
export type Stroke = v.InferOutput<typeof StrokeSchema>;

/** What a stroke would do. */
export function draftOf({ world, crew }: Game, stroke: Stroke): Draft {
  if (stroke.tool === 'undo') return draftUndo(crew, stroke.edits);
  if (stroke.tool !== 'commission') return draftDrag(crew, stroke.tool, stroke);
  const commission = openCommissions(world).find((each) => each.id === stroke.commissionId);
  if (commission) return draftCommission(crew, commission, stroke.clearsPlot);
  return new Draft(crew).refuse(cellAt(world.player.position), 'That commission is not on offer.');
}

function whyEmpty(stroke: Stroke): string {
  if (stroke.tool === 'undo') return 'Nothing of it is left.';
  if (stroke.tool === 'commission') return 'It is drawn already.';
  return `${TOOLS[stroke.tool].name} found nothing to work on there, on level ${stroke.level}.`;
}

export const STROKE_COMMANDS = {
  drawRoom: command(
    'building',
    {
      area,
      level: v.optional(whole(0, TOP_BUILD_LEVEL), 0),
      requiredItemType: requirement,
      paint: DRESSING_FIELDS.paint,
    },
    ({ crew }, c) => commitPlainly(draftRoom(new Draft(crew), c.area, c.level, c)),
  ),
  placeDesign: command('building', { design: v.string(), at: tile, turns: v.optional(whole(0, 3), 0) }, ({ crew }, c) =>
    commitPlainly(draftDesign(new Draft(crew), c.design, () => c.at, c.turns)),
  ),
  stroke: command('building', { stroke: StrokeSchema }, (game, { stroke }) =>
    commit(draftOf(game, stroke), whyEmpty(stroke)),
  ),
};
