import type { Camera, Renderer, Scene } from 'three/webgpu';

import { aimVignette } from '../shading/vignette.ts';
import type { Frame, Pane } from '../stage-types.ts';
import type { Shot, Size } from './framing.ts';
import { CameraRig } from './rig.ts';

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 } as const;

export interface Peek {
  readonly shot: Shot;
  /** Hides the other stations, which would be drawn again for nothing. */
  readonly showTo: (camera: Camera) => void;
}

/** Small live pictures of the stations that are not being looked at, drawn over the main one. */
export class Peeks {
  private readonly renderer: Renderer;
  private readonly rigs = new Map<string, CameraRig>();

  constructor(renderer: Renderer) {
    this.renderer = renderer;
  }

  /** Fills the frame's panes with `peeks`, in order. `canvas` is in CSS pixels. */
  draw(scene: Scene, peeks: ReadonlyMap<string, Peek>, canvas: Size, frame: Frame): void {
    const { renderer } = this;
    const { width, height } = renderer.domElement;
    if (peeks.size === 0) return;
    renderer.autoClearColor = false;
    renderer.setScissorTest(true);
    [...peeks].forEach(([station, { shot, showTo }], index) => {
      const pane = frame.panes?.[index];
      const pixels = pane && inPixels(pane, width / canvas.width, { width, height });
      if (!pixels) return;
      const rig = this.rigs.get(station) ?? new CameraRig();
      this.rigs.set(station, rig);
      rig.resize(pane);
      rig.follow(shot, { ...frame, insets: NO_INSETS });
      aimVignette({ x: 0.5, y: 0.5 }, { x: Infinity, y: Infinity });
      renderer.setViewport(...pixels);
      renderer.setScissor(...pixels);
      showTo(rig.camera);
      renderer.render(scene, rig.camera);
    });
    renderer.setViewport(0, 0, width, height);
    renderer.setScissor(0, 0, width, height);
    renderer.setScissorTest(false);
    renderer.autoClearColor = true;
  }
}

/** A pane's left, top, width and height, or null unless the whole of it is on the canvas. */
function inPixels(
  pane: Pane,
  ratio: number,
  canvas: Size,
): [number, number, number, number] | null {
  const [x, y] = [Math.round(pane.x * ratio), Math.round(pane.y * ratio)];
  const [width, height] = [Math.round(pane.width * ratio), Math.round(pane.height * ratio)];
  const fits = x >= 0 && y >= 0 && x + width <= canvas.width && y + height <= canvas.height;
  return fits && width > 0 && height > 0 ? [x, y, width, height] : null;
}
