import { Frustum, Line3, Matrix4, Vector3, type PerspectiveCamera } from 'three';
import { LEVEL_METRES, TILE_METRES, type Cell } from '../../lib/core/tiles';
import { HOLE_METRES } from '../models/plainShaders';
import { QUALITY_LOOKS } from '../state/quality';

/** What is culled stays right until the camera has moved this far, or an edge of the picture has turned this much. */
export const SLACK = { metres: 1.5, radians: 0.04 };

/** The direction to the sun. It keeps its place, so that shadows do not crawl. */
export const SUN = new Vector3(-0.68, 0.72, 0.4).normalize();
export const SUN_RIGHT = new Vector3(0, 1, 0).cross(SUN).normalize();
export const SUN_UP = SUN.clone().cross(SUN_RIGHT);

/** Half the side of the box in which shadows are drawn, for a camera at this distance. */
export const shadowReach = (distance: number): number => Math.ceil(Math.min(80, distance * 1.05) / 8) * 8;

const scratch = {
  frustum: new Frustum(),
  matrix: new Matrix4(),
  line: new Line3(),
  point: new Vector3(),
  nearest: new Vector3(),
};

/** What the camera could see from about where it is. */
class View {
  look = QUALITY_LOOKS.high;
  /** Rises whenever culling has to be done again. */
  revision = 0;
  readonly eye = new Vector3();
  /** How many pixels wide a metre is, a metre away. */
  pixelsPerMetre = 1;
  private readonly frustum = new Frustum();
  private readonly focus = new Vector3();
  private reach = 0;
  private farMetres = 0;
  private lookSeen: unknown;

  follow(camera: PerspectiveCamera, focus: Vector3, pixelsHigh: number): void {
    const { planes } = scratch.frustum.setFromProjectionMatrix(
      scratch.matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    const hasTurned = planes.some(({ normal }, n) => normal.distanceTo(this.frustum.planes[n].normal) > SLACK.radians);
    const distance = camera.position.distanceTo(focus);
    const isSame = this.lookSeen === this.look && this.reach === shadowReach(distance);
    if (isSame && !hasTurned && this.eye.distanceTo(camera.position) < SLACK.metres) return;
    this.frustum.copy(scratch.frustum);
    this.eye.copy(camera.position);
    this.focus.copy(focus);
    this.pixelsPerMetre = (pixelsHigh * camera.projectionMatrix.elements[5]) / 2;
    [this.reach, this.farMetres, this.lookSeen] = [shadowReach(distance), distance + this.look.fogMetres, this.look];
    this.revision++;
  }

  metresTo(x: number, y: number, z: number): number {
    const { eye } = this;
    return Math.sqrt((x - eye.x) ** 2 + (y - eye.y) ** 2 + (z - eye.z) ** 2);
  }

  shows(x: number, y: number, z: number, radius: number): boolean {
    const metres = this.metresTo(x, y, z);
    const margin = radius + SLACK.metres + SLACK.radians * metres;
    for (let side = 0; side < 4; side++) {
      const { normal, constant } = this.frustum.planes[side];
      if (normal.x * x + normal.y * y + normal.z * z + constant < -margin) return false;
    }
    // The fog goes by depth, which at the picture's corners is well short of the distance.
    return metres - radius < this.farMetres * 1.25;
  }

  showsCell({ x, z, level }: Cell): boolean {
    return this.shows((x + 0.5) * TILE_METRES, level * LEVEL_METRES, (z + 0.5) * TILE_METRES, TILE_METRES);
  }

  /** Whether a ball could stand between the camera and what it looks at. */
  isBeforeFocus(x: number, y: number, z: number, radius: number): boolean {
    const point = scratch.point.set(x, y, z);
    const nearest = scratch.line.set(this.eye, this.focus).closestPointToPoint(point, true, scratch.nearest);
    return nearest.distanceTo(point) < radius + HOLE_METRES + SLACK.metres;
  }

  isInShadowBox(x: number, y: number, z: number, radius: number): boolean {
    const [dx, dy, dz] = [x - this.focus.x, y - this.focus.y, z - this.focus.z];
    const across = Math.abs(dx * SUN_RIGHT.x + dz * SUN_RIGHT.z);
    const up = Math.abs(dx * SUN_UP.x + dy * SUN_UP.y + dz * SUN_UP.z);
    return this.look.shadowSize > 0 && Math.max(across, up) < this.reach + radius + 2 * SLACK.metres;
  }
}

export const view = new View();
