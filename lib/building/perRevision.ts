import type { Site } from './site';

/** Wraps a question about what is built, so that it is worked out again only after that or the ground has changed. */
export function perRevision<Answer>(workOut: (site: Site) => Answer): (site: Site) => Answer {
  const answers = new WeakMap<Site, { revision: number; answer: Answer }>();
  return (site) => {
    const revision = site.revisions.structures + site.revisions.ground;
    if (answers.get(site)?.revision !== revision) answers.set(site, { revision, answer: workOut(site) });
    return answers.get(site)!.answer;
  };
}
