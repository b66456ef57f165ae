import { texture, vec2 } from 'three/tsl';
import {
  DataTexture,
  ExternalTexture,
  HalfFloatType,
  LinearFilter,
  type Node,
  type Renderer,
  RGBAFormat,
  type Texture,
  Vector2,
} from 'three/webgpu';

import type { Display } from '../../engine/fields/backend.ts';
import { GRID_SIZE, tileOrigin } from '../../engine/fields/layout.ts';

type Copier = Pick<Renderer, 'copyTextureToTexture'>;

/**
 * WebGL2's backend copies a texture that it has never met straight from memory. The renderer would
 * take it through a half-float frame buffer, which WebGL2 need not offer.
 */
function copierOf(renderer: Renderer): Copier {
  const backend: object = renderer.backend;
  return 'isWebGLBackend' in backend
    ? (renderer.backend as Renderer['backend'] & Copier)
    : renderer;
}

function wrapDisplay(display: Display): Texture {
  const { width, height } = display;
  const wrapped =
    display.kind === 'gpu'
      ? Object.assign(new ExternalTexture(display.texture), { image: { width, height } })
      : new DataTexture(null, width, height);
  // Only room is made for it. A mirror's tiles are sent one by one.
  wrapped.source.dataReady = false;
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
  private readonly tile = new DataTexture(null, GRID_SIZE, GRID_SIZE, RGBAFormat, HalfFloatType);
  private readonly uploadedVersions: number[] = [];

  constructor(display: Display) {
    this.display = display;
    this.map = wrapDisplay(display);
  }

  /** Uploads those of a mirror's tiles that have been written since the last call. */
  refresh(renderer: Renderer): void {
    if (this.display.kind === 'gpu') return;
    const copier = copierOf(renderer);
    renderer.initTexture(this.map);
    this.display.tiles.forEach(({ halves, version }, surface) => {
      if (version === this.uploadedVersions[surface]) return;
      this.uploadedVersions[surface] = version;
      this.tile.image.data = halves;
      this.tile.needsUpdate = true;
      copier.copyTextureToTexture(
        this.tile,
        this.map,
        null,
        new Vector2().copy(tileOrigin(surface)),
      );
    });
  }

  /** Browning, soak, spread and damage at grid coordinates, on the tile at `originTexels`. */
  sample(originTexels: Node<'vec2'>, gridPoint: Node<'vec2'>): Node<'vec4'> {
    const atlasTexels = vec2(this.display.width, this.display.height);
    return texture(this.map, gridPoint.mul(GRID_SIZE).add(originTexels).div(atlasTexels));
  }
}
