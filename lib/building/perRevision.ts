import type { Site } from './site';

/** Wraps a question about what is built, so that it is worked out again only after that or the ground has changed, or a counter that it also `heeds`. */
export function perRevision<Answer>(
  workOut: (site: Site) => Answer,
  heeds: (site: Site) => number = () => 0,
): (site: Site) => Answer {
  const answers = new WeakMap<Site, { revision: number; answer: Answer }>();
  return (site) => {
    const revision = site.revisions.structures + site.revisions.ground + heeds(site);
    if (answers.get(site)?.revision !== revision) answers.set(site, { revision, answer: workOut(site) });
    return answers.get(site)!.answer;
  };
}
