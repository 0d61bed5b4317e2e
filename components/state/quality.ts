import { create } from 'zustand';
import { options } from '../platform/options';
import type { Quality } from '../platform/qualities';
import { useSettings } from './settings';

interface Look {
  pixelRatio: number;
  shadowSize: number;
  /** Lit by vertex, with no antialiasing, grass or sky: what a processor can draw with no GPU. */
  isPlain: boolean;
  /** Scenery smaller on screen than this is left out, and larger scenery too if that keeps it within `mostTriangles`. */
  leastPixels: number;
  mostTriangles: number;
  fogMetres: number;
}

// prettier-ignore
export const QUALITY_LOOKS: Record<Quality, Look> = {
  high: { pixelRatio: Math.min(2, devicePixelRatio), shadowSize: 2048, isPlain: false, leastPixels: 0, mostTriangles: 160_000, fogMetres: 200 },
  medium: { pixelRatio: 1, shadowSize: 1024, isPlain: false, leastPixels: 1, mostTriangles: 120_000, fogMetres: 200 },
  low: { pixelRatio: 0.55, shadowSize: 0, isPlain: true, leastPixels: 5, mostTriangles: 16_000, fogMetres: 110 },
};

/** The quality that Auto has arrived at. */
export const useAuto = create<{ quality: Quality }>(() => ({ quality: 'high' }));

export function useQuality(): Quality {
  const [chosen, auto] = [useSettings((settings) => settings.quality), useAuto(({ quality }) => quality)];
  return options.quality ?? (options.debug ? 'high' : chosen === 'auto' ? auto : chosen);
}
