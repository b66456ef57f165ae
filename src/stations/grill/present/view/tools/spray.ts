import { Group, type Material, Vector3 } from 'three/webgpu';

import { onPosed, pose } from '../../../../../render/cutlery/handling.ts';
import { GRILL_TICKS, type GrillState } from '../../../state.ts';
import { progress } from '../../../../../engine/math/scalar.ts';
import { arch, since } from '../../../../../render/easing.ts';
import { type PickTarget, pickTarget } from '../../../../../render/picking.ts';
import { highlight } from '../../../../../render/shading/highlight.ts';
import type { Frame } from '../../../../../render/stage-types.ts';
import { SPRAY_REST } from '../layout.ts';
import { Puffs } from '../../../../../render/effects/puffs.ts';
import { NOZZLE, sprayGeometry } from './tool-geometry.ts';
import { HandTool } from './tools.ts';

/** Where the bottle is held, from what it is aimed at, and how far it is tipped in radians. */
const HELD_AT = new Vector3(2.4, 0.35, -0.2);
const TIP = -0.5;
const MIST = { puffs: 16, length: 1.8, foot: 0.06, head: 1, flightsPerSecond: 4 };
const STEAM = { puffs: 10, length: 2, foot: 0.9, head: 2, flightsPerSecond: 1 };
const STEAM_TICKS = 90;

/** The bottle of water, its mist, and the steam where that lands. */
export class Spray {
  readonly root = new Group();
  private readonly bottle: HandTool;
  private readonly mist = new Puffs(MIST);
  private readonly steam = new Puffs(STEAM);

  constructor(prop: Material) {
    this.bottle = new HandTool(sprayGeometry(), prop, pose(SPRAY_REST.clone(), 3.5));
    this.root.add(this.bottle.mesh, this.mist.mesh, this.steam.mesh);
  }

  update({ spray }: GrillState, aim: Vector3, tableY: number, frame: Frame): void {
    this.bottle.rest.position.y = SPRAY_REST.y + tableY;
    const ticks = since(spray?.tick ?? null, frame.tick);
    const held = pose(aim.clone().add(HELD_AT), Math.PI + 0.1, TIP);
    this.bottle.hold(ticks < GRILL_TICKS.spray ? held : null, frame.seconds);
    highlight(this.bottle.mesh, frame.hovered === 'spray', frame.seconds);

    const nozzle = onPosed(this.bottle.mesh, new Vector3(...NOZZLE));
    const squeeze = arch(progress(ticks, 0, GRILL_TICKS.spray));
    this.mist.blow(nozzle, squeeze, 0, aim.clone().sub(nozzle).normalize());
    this.steam.blow(aim, 0.7 * arch(Math.sqrt(progress(ticks, 0, STEAM_TICKS))));
  }

  target(): PickTarget {
    const at = this.bottle.rest.position;
    return pickTarget('spray', at.clone().setY(at.y + 0.7), [0.8, 1.4, 0.7]);
  }
}
