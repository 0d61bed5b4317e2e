import {
  Axe,
  Ban,
  BrickWall,
  ChevronDown,
  ChevronsUp,
  ChevronUp,
  Grid2x2,
  PaintBucket,
  Pickaxe,
  Redo2,
  RotateCw,
  Rows4,
  TriangleRight,
  Undo2,
  Warehouse,
  X,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { areaBetween } from '../../../lib/core/tiles';
import { freeItems } from '../../../lib/crew/supply';
import { cellsOf } from '../../../lib/drawing/edits';
import { TOOL_IDS, TOOLS, type ToolId } from '../../../lib/drawing/tools';
import { ITEMS, nameOf, REQUIREMENTS } from '../../../lib/items/items';
import { useView } from '../../state/game';
import { useSettings } from '../../state/settings';
import { useUi } from '../../state/ui';
import { BUILD_ACTIONS, pickTool, previewOf, toggleBuilding, useBuild, type Preview } from '../../tools/buildMode';
import { Button, Choice, Key } from '../controls';
import { capitalised } from '../format';
import { ItemIcon } from '../icons';

const ICONS: Record<ToolId, LucideIcon> = {
  wall: BrickWall,
  floor: Grid2x2,
  ladder: Rows4,
  ramp: TriangleRight,
  stockpile: Warehouse,
  harvest: Axe,
  swap: PaintBucket,
  urgent: ChevronsUp,
  cancel: Ban,
  demolish: Pickaxe,
};

function sizeOf({ cells, edits }: Preview): string {
  const { width, depth } = areaBetween(cells[0], cells[cells.length - 1]);
  return `× ${edits.flatMap(cellsOf).length}, ${width} by ${depth}`;
}

function StatusLine(): ReactNode {
  const tool = TOOLS[useBuild((build) => build.tool)];
  const material = useSettings((settings) => settings.material);
  const isGamepad = useUi((ui) => ui.device === 'gamepad');
  const { size, reason, isOut } = useView((game) => {
    const stroke = previewOf(game);
    return {
      size: stroke && useBuild.getState().anchor ? sizeOf(stroke) : undefined,
      reason: stroke?.refused.at(0)?.reason,
      isOut: freeItems(game.crew)[material] === 0,
    };
  });
  const source = tool.usesItem && isOut && material !== 'any' ? `None free. ${ITEMS[material].source}` : undefined;
  return (
    <p className="statusline">
      <b>{tool.usesItem ? `${tool.name} (${nameOf(material)})` : tool.name}</b>
      {size && <b> {size}</b>} <span className={reason ? 'warning' : undefined}>{reason ?? source ?? tool.hint}</span>
      {isGamepad && (
        <>
          {' '}
          Hold <Key action="draw" /> and walk
        </>
      )}
    </p>
  );
}

export function BuildBar(): ReactNode {
  const tool = useBuild((build) => build.tool);
  const level = useBuild((build) => build.level);
  const shape = useBuild((build) => build.shape);
  const facing = useBuild((build) => build.facing);
  const material = useSettings((settings) => settings.material);
  const free = useView(({ crew }) => freeItems(crew));
  return (
    <section className="card buildbar" aria-label="Build mode">
      <StatusLine />
      <div className="cluster">
        <fieldset className="choice tools" aria-label="Tool">
          {TOOL_IDS.map((id) => (
            <Button
              key={id}
              icon={ICONS[id]}
              title={`${TOOLS[id].name}: ${TOOLS[id].hint}`}
              aria-pressed={id === tool}
              onClick={() => pickTool(id)}
            >
              <span className="narrow-unseen">{TOOLS[id].name}</span>
            </Button>
          ))}
        </fieldset>
        <Key action="tool" />
      </div>
      <div className="cluster">
        <Choice
          label="Material"
          values={REQUIREMENTS}
          value={material}
          onPick={(picked) => useSettings.setState({ material: picked })}
          show={(type) => (
            <>
              <ItemIcon type={type} /> <span className="narrow-unseen">{nameOf(type)}</span> <small>{free[type]}</small>
            </>
          )}
        />
        <Key action="material" />
        <small className="wide-only">Depot materials are for the tower alone.</small>
      </div>
      <div className="cluster">
        <Button action="shape" title="Shape of a drag" onClick={BUILD_ACTIONS.shape}>
          {capitalised(shape)}
        </Button>
        {tool === 'ramp' && (
          <Button icon={RotateCw} action="rotate" title="Turn the ramp" onClick={BUILD_ACTIONS.rotate}>
            {capitalised(facing)}
          </Button>
        )}
        <Button icon={ChevronDown} label="Level down" action="levelDown" onClick={BUILD_ACTIONS.levelDown} />
        <b>Level {level}</b>
        <Button icon={ChevronUp} label="Level up" action="levelUp" onClick={BUILD_ACTIONS.levelUp} />
        <Button icon={Undo2} label="Undo" action="undo" onClick={BUILD_ACTIONS.undo} />
        <Button icon={Redo2} label="Redo" action="redo" onClick={BUILD_ACTIONS.redo} />
        <Button icon={X} label="Leave build mode" action="build" onClick={toggleBuilding} />
      </div>
    </section>
  );
}
