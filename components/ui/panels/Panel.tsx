import { X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { lineOf } from '../../../lib/story/voices';
import { useView } from '../../state/game';
import { closePanel } from '../../state/ui';
import { Button } from '../controls';

interface Props {
  title: string;
  /** What must stay in view, however long the rest is. */
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of every panel. It takes the focus, so that Tab or an arrow goes on into it, and again if a focused control goes. */
export function Panel({ title, footer, children }: Props): ReactNode {
  const body = useRef<HTMLDivElement>(null!);
  useEffect(() => {
    const { current } = body;
    const observer = new MutationObserver(() => {
      if (document.activeElement?.matches('body, :disabled')) current.focus({ preventScroll: true });
    });
    observer.observe(current.parentElement!, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    current.focus({ preventScroll: true });
    return () => observer.disconnect();
  }, []);
  return (
    <section className="card panel" role="dialog" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <Button icon={X} label="Close" onClick={closePanel} />
      </header>
      <div className="body" ref={body} tabIndex={0} role="group" aria-label={`${title}: contents`}>
        {children}
      </div>
      {footer && <footer>{footer}</footer>}
    </section>
  );
}

export function Speech({ speakerId }: { speakerId: string }): ReactNode {
  return <blockquote>“{useView(({ world }) => lineOf(world, speakerId))}”</blockquote>;
}
