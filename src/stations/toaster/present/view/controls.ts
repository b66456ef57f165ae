import { type BufferGeometry, Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { DIAL } from '../../state.ts';
import { lerp } from '../../../../engine/math/scalar.ts';
import { Dial } from '../../../../render/controls/dial.ts';
import { CHROME, IVORY } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { roundedBox, tray } from '../../../../render/modelling/shapes.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import { BODY, DIAL_Y, LEVER_Y, PANEL_X } from './dimensions.ts';

function leverGeometry(): BufferGeometry {
  return assemble([
    part(roundedBox([0.045, 0.06, 0.2], 0.012), CHROME, [0, 0, 0.06]),
    part(tray([0.42, 0.12, 0.2], 0.09, 0.05), IVORY, [0, 0, 0.18]),
    part(roundedBox([0.215, 0.135, 0.06], 0.06, 0.015).rotateY(Math.PI / 2), CHROME, [0, 0, 0.18]),
  ]);
}

/** The dial and the lever. */
export class Controls {
  readonly root = new Group();
  private readonly dial: Dial;
  private readonly lever: Mesh;

  constructor(material: Material) {
    this.dial = new Dial(material, [DIAL.min, DIAL.max]);
    this.lever = new Mesh(leverGeometry(), material);
    this.dial.face.position.y = DIAL_Y;
    this.root.position.set(PANEL_X, 0, BODY.front);
    this.root.add(this.dial.face, this.lever);
  }

  /** `lowered` is how far down the carriage is, 0..1. */
  update(dial: number, lowered: number, { hovered, seconds }: Frame): void {
    this.dial.update(dial, hovered === 'dial', seconds);
    this.lever.position.y = lerp(LEVER_Y.up, LEVER_Y.down, lowered);
    this.lever.scale.setScalar(1 + 0.1 * highlight(this.lever, hovered === 'lever', seconds));
  }

  targets(): PickTarget[] {
    const lever = new Vector3(PANEL_X, this.lever.position.y, BODY.front + 0.2);
    const track = new Vector3(PANEL_X, LEVER_Y.up - 0.08, BODY.front + 0.1);
    return [
      pickTarget('dial', new Vector3(PANEL_X, DIAL_Y, BODY.front + 0.1), [0.8, 0.72, 0.24]),
      { ...pickTarget('lever', track, [0.8, 0.7, 0.4]), anchor: lever },
    ];
  }
}
