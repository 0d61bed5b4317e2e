import type { ReactNode } from 'react';
import { speakerName, type Line } from '../../lib/story/plot';

/** Lines of the plot, each with its speaker. */
export function Lines({ lines }: { lines: readonly Line[] }): ReactNode {
  return lines.map(([speakerId, words]) => (
    <blockquote key={words}>
      <b>{speakerName(speakerId)}:</b> “{words}”
    </blockquote>
  ));
}
