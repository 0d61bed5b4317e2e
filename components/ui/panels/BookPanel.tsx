import { Copy, Share2, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { buildingNear, designIn, readDesign, textOf } from '../../../lib/building/designs';
import { cellAt } from '../../../lib/core/tiles';
import { vacancyFor } from '../../../lib/drawing/vacancy';
import { STARTERS } from '../../../lib/story/starters';
import { colourOfStuff } from '../../models/houses/finish';
import { hexOf } from '../../models/palette';
import { addToBook, MAX_DESIGN_NAME, readBook, removeFromBook, type Page } from '../../platform/book';
import { linkToDesign } from '../../platform/options';
import { currentGame } from '../../state/game';
import { toast } from '../../state/toasts';
import { closePanel } from '../../state/ui';
import { pasteDesign, startDrawing, useBuild } from '../../tools/buildMode';
import { AskingButton, Button, NameForm, Row } from '../controls';
import { Share } from '../Share';
import { Panel } from './Panel';

const READY_MADE: Page[] = Object.entries(STARTERS).map(([name, design]) => ({ name, design: textOf(design) }));

/** A design from above, each tile in the colour of what is highest on it. */
function Thumbnail({ design: text }: { design: string }): ReactNode {
  const read = useMemo(() => readDesign(text), [text]);
  if (!read.ok) return <small className="warning">{read.reason}</small>;
  const { width, depth, drawings } = read.design;
  const tops = new Map(drawings.map((each) => [each.at.x + width * each.at.z, each]));
  return (
    <span className="cluster">
      <svg className="thumbnail" viewBox={`0 0 ${width} ${depth}`} aria-hidden>
        {[...tops].map(([place, { at, requiredItemType: item, paint }]) => (
          <rect key={place} x={at.x} y={at.z} width={0.94} height={0.94} fill={hexOf(colourOfStuff({ item, paint }))} />
        ))}
      </svg>
      {width} by {depth}, {drawings.length} pieces
    </span>
  );
}

function KeepInBook({ design, onKept }: { design: string; onKept?: () => void }): ReactNode {
  const keep = (name: string): void => {
    if (addToBook(name, design)) toast('It is in your book, which every game shares');
    else toast("The browser's storage is full or forbidden. The link keeps the design too.", 'problem');
    onKept?.();
  };
  return (
    <NameForm label="Name for this design" suggestion="My house" longest={MAX_DESIGN_NAME} onName={keep}>
      Keep in the book
    </NameForm>
  );
}

function ShareButton({ name, design }: Page): ReactNode {
  const [isShown, setShown] = useState(false);
  if (isShown) return <Share label={`Link to ${name}`} link={linkToDesign(design)} />;
  return (
    <Button icon={Share2} about={name} onClick={() => setShown(true)}>
      Share
    </Button>
  );
}

function copyNearest(): void {
  const { building, player } = currentGame().world;
  const ground = buildingNear(building, cellAt(player.position));
  if (ground) useBuild.setState({ design: textOf(designIn(building, ground)) });
  else toast('Nothing is built or drawn yet.', 'problem');
}

function pasteFromBook(design: string): void {
  const vacancy = vacancyFor(currentGame().crew, design);
  pasteDesign(design, vacancy?.ground);
  if (vacancy?.obstacles) toast('It fits on the marked ground, once Harvest has cleared that');
  else if (vacancy) toast('It fits on the marked ground');
  closePanel();
}

export function BookPanel(): ReactNode {
  const copied = useBuild((build) => build.design);
  const [pages, setPages] = useState(readBook);
  const remove = (name: string): void => {
    removeFromBook(name);
    setPages(readBook());
  };
  return (
    <Panel title="Book of designs">
      <h3>Copied</h3>
      <Button primary={!copied} icon={Copy} onClick={copyNearest}>
        Copy the building nearest you
      </Button>
      {copied ? (
        <>
          <Thumbnail design={copied} />
          <KeepInBook design={copied} onKept={() => setPages(readBook())} />
          <ShareButton name="what you copied" design={copied} />
        </>
      ) : (
        <>
          <small>
            Copy a building to keep it here or share it. The Copy tool takes any ground that you drag it over.
          </small>
          <Button
            onClick={() => {
              startDrawing('copy');
              closePanel();
            }}
          >
            Pick the Copy tool
          </Button>
        </>
      )}
      <h3>Kept: {pages.length}</h3>
      <ul>
        {pages.map(({ name, design }) => (
          <Row key={name} title={name} note={<Thumbnail design={design} />}>
            <Button primary about={name} onClick={() => pasteFromBook(design)}>
              Paste
            </Button>
            <ShareButton name={name} design={design} />
            <AskingButton icon={Trash2} label={`Remove ${name}`} question="Remove?" onClick={() => remove(name)} />
          </Row>
        ))}
      </ul>
      <h3>Ready-made</h3>
      <ul>
        {READY_MADE.map(({ name, design }) => (
          <Row key={name} title={name} note={<Thumbnail design={design} />}>
            <Button primary about={name} onClick={() => pasteFromBook(design)}>
              Paste
            </Button>
          </Row>
        ))}
      </ul>
    </Panel>
  );
}

/** What greets someone who opened a link to a design. */
export function SharedPanel({ design }: { design: string }): ReactNode {
  return (
    <Panel title="A design for you">
      <Thumbnail design={design} />
      <p>
        It stands in a sandbox of its own, and none of your games is touched. Keep it in your book to build it in any of
        them.
      </p>
      <KeepInBook design={design} />
      <Button primary onClick={closePanel}>
        Walk round it
      </Button>
    </Panel>
  );
}
