import { texture, vec2 } from 'three/tsl';
import {
  DataTexture,
  ExternalTexture,
  HalfFloatType,
  LinearFilter,
  type Node,
  RGBAFormat,
  type Texture,
} from 'three/webgpu';

import type { Display } from '../../fields/backend.ts';
import { GRID_SIZE } from '../../fields/layout.ts';

function wrapDisplay(display: Display): Texture {
  const { width, height } = display;
  const wrapped =
    display.kind === 'gpu'
      ? Object.assign(new ExternalTexture(display.texture), { image: { width, height } })
      : new DataTexture(display.halves, width, height);
  wrapped.type = HalfFloatType;
  wrapped.format = RGBAFormat;
  wrapped.minFilter = LinearFilter;
  wrapped.magFilter = LinearFilter;
  wrapped.generateMipmaps = false;
  wrapped.needsUpdate = true;
  return wrapped;
}

/** The simulation's display atlas as materials see it. A GPU atlas is sampled in place. */
export class FieldAtlas {
  private readonly display: Display;
  private readonly map: Texture;
  private uploadedVersion = -1;

  constructor(display: Display) {
    this.display = display;
    this.map = wrapDisplay(display);
  }

  refresh(): void {
    if (this.display.kind === 'gpu' || this.display.version === this.uploadedVersion) return;
    this.uploadedVersion = this.display.version;
    this.map.needsUpdate = true;
  }

  /** Browning, soak, spread and damage at grid coordinates, on the tile at `originTexels`. */
  sample(originTexels: Node<'vec2'>, gridPoint: Node<'vec2'>): Node<'vec4'> {
    const atlasTexels = vec2(this.display.width, this.display.height);
    return texture(this.map, gridPoint.mul(GRID_SIZE).add(originTexels).div(atlasTexels));
  }
}
