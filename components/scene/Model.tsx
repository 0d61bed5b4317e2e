import type { ThreeElements } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { geometryOf, type Kit } from '../models/kit';
import { sceneryMaterial, shadowMaterial } from '../models/material';
import { Culled } from './culled';

type Props = Omit<ThreeElements['mesh'], 'args'> & { build: (kit: Kit) => void };

/** A model that stays where it is built, in the world's own coordinates. */
export function Fixture({ build }: Pick<Props, 'build'>): ReactNode {
  const [culled] = useState(() => new Culled(sceneryMaterial, true));
  useLayoutEffect(() => {
    culled.show(geometryOf(build));
    return () => culled.dispose();
  }, [culled, build]);
  return <primitive object={culled.mesh} />;
}

/** A model that moves. Either kind is built again whenever `build` is another function. */
export function Model({ build, ...transform }: Props): ReactNode {
  const geometry = useMemo(() => geometryOf(build), [build]);
  useEffect(() => () => geometry.dispose(), [geometry]);
  return (
    <mesh
      geometry={geometry}
      material={sceneryMaterial}
      customDepthMaterial={shadowMaterial}
      castShadow
      receiveShadow
      {...transform}
    />
  );
}
