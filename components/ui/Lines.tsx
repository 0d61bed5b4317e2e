import type { ReactNode } from 'react';
import { speakerName, type PLOT } from '../../lib/story/plot';

/** Lines of the plot, each with its speaker. */
export function Lines({ lines }: { lines: readonly (typeof PLOT)[number][] }): ReactNode {
  return lines.map(([speakerId, words]) => (
    <blockquote key={words}>
      <b>{speakerName(speakerId)}:</b> “{words}”
    </blockquote>
  ));
}
