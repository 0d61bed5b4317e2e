import { X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { lineOf } from '../../../lib/story/voices';
import { useView } from '../../state/game';
import { closePanel } from '../../state/ui';
import { Button } from '../controls';

/** The frame of every panel. It takes the focus, so that Tab or an arrow goes on into it. */
export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const body = useRef<HTMLDivElement>(null!);
  useEffect(() => body.current.focus(), []);
  return (
    <section className="card panel" role="dialog" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <Button icon={X} label="Close" onClick={closePanel} />
      </header>
      <div className="body" ref={body} tabIndex={0} role="group" aria-label={`${title}: contents`}>
        {children}
      </div>
    </section>
  );
}

export function Speech({ speakerId }: { speakerId: string }): ReactNode {
  return <blockquote>“{useView(({ world }) => lineOf(world, speakerId))}”</blockquote>;
}
