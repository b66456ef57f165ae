import { positionLocal, texture, vec2 } from 'three/tsl';
import type { DataTexture, NodeMaterial } from 'three/webgpu';

import { bakeWood } from '../room/wood.ts';
import type { StageOptions } from '../stage-types.ts';
import { decode } from './colour.ts';
import { createEnvironment } from './environment.ts';
import { createPropMaterial } from './prop-material.ts';

/** What every station and the room share. It lasts as long as the stage. */
export interface Materials {
  readonly prop: NodeMaterial;
  /** A prop with wood grain along its own x axis. */
  readonly timber: NodeMaterial;
  readonly wood: DataTexture;
  /** What polished things reflect. Each place paints its own. */
  readonly environment: DataTexture;
}

/** Slice widths across one repeat of the grain on a wooden prop. */
const GRAIN_REPEAT = [6, 3.4] as const;
const ANISOTROPY = { full: 8, light: 1 } as const;

export function createMaterials(quality: StageOptions['quality']): Materials {
  const environment = createEnvironment();
  const wood = bakeWood();
  wood.anisotropy = ANISOTROPY[quality];
  const onGrain = vec2(positionLocal.x, positionLocal.z.add(positionLocal.y));
  const grain = decode(texture(wood, onGrain.div(vec2(...GRAIN_REPEAT))).rgb);
  return {
    prop: createPropMaterial(environment),
    timber: createPropMaterial(environment, grain),
    wood,
    environment,
  };
}
