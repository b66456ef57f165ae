import { attribute, float } from 'three/tsl';
import type { Node } from 'three/webgpu';

import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { Faces } from '../../../render/food/cooked.ts';
import type { Food } from '../../../sim/items/food.ts';

/** Browning from the first blister to the last. */
const BLISTER_SPAN = 0.18;
/** A piece sags over this much browning before it gives way, which is the cook's warning. */
const WARNING_SPAN = 0.15;
const COLLAPSE_SPAN = 0.06;
/** The shares of the whole slump that softening, the warning and the collapse account for. */
const SLUMP_SHARES = { softening: 0.2, warning: 0.3, collapse: 0.5 } as const;

/** How far a roast has got, as nodes for any geometry with a `grid` attribute. */
export class Roasting {
  /** The browning at a vertex that also has a `skin`. */
  readonly field: Node<'float'>;
  /** The browning at the middle of the piece. */
  readonly browning: Node<'float'>;
  /** 0 for smooth skin, 1 for blistered. */
  readonly blistered: Node<'float'>;
  /** 0 for firm, 1 for flat. */
  readonly slump: Node<'float'>;

  constructor({ skin = { blisterFrom: 0, collapseFrom: 1 } }: Food, atlas: FieldAtlas) {
    const grid = attribute<'vec4'>('grid', 'vec4');
    const faces = new Faces(atlas);
    // The cut face is the front, and the skin is the back.
    this.field = faces.at(grid.xy, attribute<'float'>('skin', 'float').smoothstep(0, 0.8)).x;
    this.browning = faces.at(grid.zw, float(0.5)).x;
    this.blistered = this.field.sub(skin.blisterFrom).smoothstep(-0.03, BLISTER_SPAN);
    const pastCollapse = this.browning.sub(skin.collapseFrom);
    const softening = this.browning.div(skin.collapseFrom).smoothstep(0.2, 0.85);
    this.slump = softening
      .mul(SLUMP_SHARES.softening)
      .add(pastCollapse.smoothstep(-WARNING_SPAN, 0).mul(SLUMP_SHARES.warning))
      .add(pastCollapse.smoothstep(0, COLLAPSE_SPAN).mul(SLUMP_SHARES.collapse));
  }
}
