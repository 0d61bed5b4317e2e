import { Triangle, Vector3, type Mesh } from 'three';

/** The direction to the sun. It keeps its place, so that shadows do not crawl. */
export const SUN = new Vector3(-0.68, 0.72, 0.4).normalize();
/** Square metres, as seen from the sun. */
const SMALLEST_CASTER = 0.008;

/**
 * Has a mesh that never moves cast its shadow with a fraction of its triangles. Only those that face away from the sun
 * are drawn into the shadow map anyway, so they are put first, and the shadow pass stops after them.
 */
export function trimShadow(mesh: Mesh): void {
  const { geometry } = mesh;
  const { position } = geometry.attributes;
  const [triangle, normal] = [new Triangle(), new Vector3()];
  const casters: number[] = [];
  const others: number[] = [];
  for (let first = 0; first < position.count; first += 3) {
    triangle.setFromAttributeAndIndices(position, first, first + 1, first + 2);
    const casts = -triangle.getNormal(normal).dot(SUN) * triangle.getArea() > SMALLEST_CASTER;
    (casts ? casters : others).push(first, first + 1, first + 2);
  }
  geometry.setIndex(casters.concat(others));
  mesh.onBeforeShadow = () => geometry.setDrawRange(0, casters.length);
  mesh.onAfterShadow = () => geometry.setDrawRange(0, Infinity);
}
