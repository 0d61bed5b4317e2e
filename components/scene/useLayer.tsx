import { useFrame } from '@react-three/fiber';
import { useEffect, useState, type ReactNode } from 'react';
import { Group } from 'three';
import type { Instances } from './instances';
import { view } from './view';

interface Layer<Name extends string> {
  make: () => Record<Name, Instances>;
  /** The copies are placed again only when this or the view changes; without it, on every frame. */
  stamp?: () => unknown;
  draw: (models: Record<Name, Instances>) => void;
}

/** A group of instanced models that is kept up to date outside React. */
export function useLayer<Name extends string>({ make, stamp, draw }: Layer<Name>): ReactNode {
  const [layer] = useState(() => {
    const models = make();
    const all = Object.values<Instances>(models);
    return {
      models,
      all,
      group: new Group().add(...all.map(({ mesh }) => mesh)),
      drawn: undefined as unknown,
      view: 0,
    };
  });
  useEffect(() => () => layer.all.forEach((model) => model.dispose()), [layer]);
  useFrame(() => {
    const now = stamp?.();
    if (now !== undefined && now === layer.drawn && view.revision === layer.view) return;
    [layer.drawn, layer.view] = [now, view.revision];
    for (const model of layer.all) model.begin();
    draw(layer.models);
    for (const model of layer.all) model.end();
  });
  return <primitive object={layer.group} />;
}
