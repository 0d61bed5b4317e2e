import { BookMarked, ChevronDown, ChevronUp, Dices, Redo2, RotateCw, Undo2, X } from 'lucide-react';
import { createElement, type ReactNode } from 'react';
import { MAX_SIGN_LENGTH } from '../../../lib/building/pieces';
import { after, sum } from '../../../lib/core/collections';
import { areaBetween } from '../../../lib/core/tiles';
import { freeItems } from '../../../lib/crew/supply';
import { cellsOf } from '../../../lib/drawing/edits';
import { TOOL_GROUPS, TOOLS, type ToolChoice } from '../../../lib/drawing/tools';
import { ITEMS, nameOf, REQUIREMENTS, type Requirement } from '../../../lib/items/items';
import { hexOf } from '../../models/palette';
import { useView } from '../../state/game';
import { useSettings } from '../../state/settings';
import { openPanel, useUi } from '../../state/ui';
import {
  BUILD_ACTIONS,
  PAINT_CHOICES,
  pickTool,
  previewOf,
  SLOGANS,
  toggleBuilding,
  toolsIn,
  useBuild,
  type Preview,
} from '../../tools/buildMode';
import { Button, Choice, Key } from '../controls';
import { capitalised } from '../format';
import { ItemIcon } from '../icons';
import { TOOL_ICONS } from './toolIcons';

function sizeOf({ cells, edits }: Preview): string {
  const { width, depth } = areaBetween(cells[0], cells[cells.length - 1]);
  return `× ${sum(edits.map((edit) => cellsOf(edit).length))}, ${width} by ${depth}`;
}

function StatusLine(): ReactNode {
  const tool = TOOLS[useBuild((build) => build.tool)];
  const material = useSettings((settings) => settings.material);
  const isGamepad = useUi((ui) => ui.device === 'gamepad');
  const { size, reason, warning, isOut } = useView((game) => {
    const stroke = previewOf(game);
    return {
      size: stroke && useBuild.getState().anchor ? sizeOf(stroke) : undefined,
      reason: stroke?.refused.at(0)?.reason,
      warning: stroke?.warning,
      isOut: !game.world.buildsAtOnce && freeItems(game.crew)[material] === 0,
    };
  });
  const usesItem = tool.choices.includes('item');
  const source = usesItem && isOut && material !== 'any' ? `None free. ${ITEMS[material].source}` : undefined;
  return (
    <p className="statusline">
      <b>{usesItem ? `${tool.name} (${nameOf(material)})` : tool.name}</b>
      {size && <b> {size}</b>}{' '}
      <span className={reason ? 'warning' : warning && 'advice'}>{reason ?? warning ?? source ?? tool.hint}</span>
      {isGamepad && (
        <>
          {' '}
          Hold <Key action="draw" /> and walk
        </>
      )}
    </p>
  );
}

function ItemChoice(): ReactNode {
  const material = useSettings((settings) => settings.material);
  const free = useView(({ crew }) => freeItems(crew));
  const show = (type: Requirement): ReactNode => (
    <>
      <ItemIcon type={type} />
      <span>
        {nameOf(type)} <small>{free[type]}</small>
      </span>
    </>
  );
  return (
    <>
      <Choice
        label="Material"
        className="choice materials"
        values={REQUIREMENTS}
        value={material}
        onPick={(picked) => useSettings.setState({ material: picked })}
        show={show}
      />
      <Key action="material" />
    </>
  );
}

function PaintChoice(): ReactNode {
  const paint = useSettings((settings) => settings.paint);
  const show = (each: typeof paint): ReactNode =>
    each === 'bare' ? (
      'Bare'
    ) : (
      <i style={{ background: hexOf(each) }}>
        <span className="unseen">{each}</span>
      </i>
    );
  return (
    <>
      <Choice
        label="Paint"
        className="choice paints"
        values={PAINT_CHOICES}
        value={paint}
        onPick={(picked) => useSettings.setState({ paint: picked })}
        show={show}
      />
      <Key action="paint" />
    </>
  );
}

function ShapeChoice(): ReactNode {
  const shape = useBuild((build) => build.shape);
  return (
    <Button action="shape" title="Shape of a drag" onClick={BUILD_ACTIONS.shape}>
      {capitalised(shape)}
    </Button>
  );
}

function FacingChoice(): ReactNode {
  const facing = useBuild((build) => build.facing);
  return (
    <Button icon={RotateCw} action="rotate" title="Turn it" onClick={BUILD_ACTIONS.rotate}>
      {capitalised(facing)}
    </Button>
  );
}

function LevelChoice(): ReactNode {
  const level = useBuild((build) => build.level);
  return (
    <span className="cluster">
      <Button icon={ChevronDown} label="Level down" action="levelDown" onClick={BUILD_ACTIONS.levelDown} />
      <b>Level {level}</b>
      <Button icon={ChevronUp} label="Level up" action="levelUp" onClick={BUILD_ACTIONS.levelUp} />
    </span>
  );
}

function TextChoice(): ReactNode {
  const text = useBuild((build) => build.text);
  return (
    <>
      <input
        type="text"
        aria-label="The sign's words"
        maxLength={MAX_SIGN_LENGTH}
        value={text}
        onChange={({ target }) => useBuild.setState({ text: target.value })}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
      <Button
        repeats
        icon={Dices}
        label="Suggest words"
        onClick={() => useBuild.setState({ text: after(SLOGANS, text) })}
      />
    </>
  );
}

const DesignChoice = (): ReactNode => (
  <Button icon={BookMarked} onClick={() => openPanel({ kind: 'book' })}>
    Book and share
  </Button>
);

const CHOICES: Record<ToolChoice, () => ReactNode> = {
  item: ItemChoice,
  paint: PaintChoice,
  shape: ShapeChoice,
  facing: FacingChoice,
  level: LevelChoice,
  text: TextChoice,
  design: DesignChoice,
};

export function BuildBar(): ReactNode {
  const tool = useBuild((build) => build.tool);
  const { group, choices } = TOOLS[tool];
  return (
    <section className="card buildbar" aria-label="Build mode">
      <div className="cluster">
        <Choice label="Group" values={TOOL_GROUPS} value={group} onPick={(picked) => pickTool(toolsIn(picked)[0])} />
        <Key action="group" />
        <span className="cluster end">
          <Button icon={Undo2} label="Undo" action="undo" onClick={BUILD_ACTIONS.undo} />
          <Button icon={Redo2} label="Redo" action="redo" onClick={BUILD_ACTIONS.redo} />
          <Button icon={X} label="Leave build mode" action="build" onClick={toggleBuilding} />
        </span>
      </div>
      <div className="cluster">
        <fieldset className="choice tools" aria-label="Tool">
          {toolsIn(group).map((id) => (
            <Button
              key={id}
              icon={TOOL_ICONS[id]}
              title={`${TOOLS[id].name}: ${TOOLS[id].hint}`}
              aria-pressed={id === tool}
              onClick={() => pickTool(id)}
            >
              {TOOLS[id].name}
            </Button>
          ))}
        </fieldset>
        <Key action="tool" />
      </div>
      <div className="cluster choices">{choices.map((choice) => createElement(CHOICES[choice], { key: choice }))}</div>
      <StatusLine />
    </section>
  );
}
