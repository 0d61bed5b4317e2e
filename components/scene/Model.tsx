import type { ThreeElements } from '@react-three/fiber';
import { useEffect, useMemo, type ReactNode } from 'react';
import { geometryOf, type Kit } from '../models/kit';
import { sceneryMaterial, shadowMaterial } from '../models/material';

type Props = Omit<ThreeElements['mesh'], 'args'> & { build: (kit: Kit) => void };

/** One model from the kit. It is built again whenever `build` is another function. */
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
