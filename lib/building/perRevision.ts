import type { Site } from './site';

/** Wraps a question about what is built, so that it is worked out again only after something is. */
export function perRevision<Answer>(workOut: (site: Site) => Answer): (site: Site) => Answer {
  const answers = new WeakMap<Site, { revision: number; answer: Answer }>();
  return (site) => {
    const { structures: revision } = site.revisions;
    if (answers.get(site)?.revision !== revision) answers.set(site, { revision, answer: workOut(site) });
    return answers.get(site)!.answer;
  };
}
