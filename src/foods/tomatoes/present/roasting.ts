import { attribute, uniform } from 'three/tsl';
import { type Node, Vector2 } from 'three/webgpu';

import { tileOrigin } from '../../../engine/fields/layout.ts';
import type { Roast } from '../../../stations/oven/rules/state.ts';
import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';

/** Browning from the first blister to the last. */
const BLISTER_SPAN = 0.18;
/** A piece sags over this much browning before it gives way, which is the cook's warning. */
const WARNING_SPAN = 0.15;
const COLLAPSE_SPAN = 0.06;
/** The shares of the whole slump that softening, the warning and the collapse account for. */
const SLUMP_SHARES = { softening: 0.2, warning: 0.3, collapse: 0.5 } as const;

/** How far a roast has got, as nodes for any geometry with a `grid` attribute. */
export class Roasting {
  /** The browning at a vertex. */
  readonly field: Node<'float'>;
  /** The browning at the middle of the piece. */
  readonly browning: Node<'float'>;
  /** 0 for smooth skin, 1 for blistered. */
  readonly blistered: Node<'float'>;
  /** 0 for firm, 1 for flat. */
  readonly slump: Node<'float'>;
  private readonly origin = new Vector2();
  private readonly blisterFrom = uniform(0);
  private readonly collapseFrom = uniform(1);

  constructor(atlas: FieldAtlas) {
    const grid = attribute<'vec4'>('grid', 'vec4');
    const origin = uniform(this.origin);
    this.field = atlas.sample(origin, grid.xy).x;
    this.browning = atlas.sample(origin, grid.zw).x;
    this.blistered = this.field.sub(this.blisterFrom).smoothstep(-0.03, BLISTER_SPAN);
    const pastCollapse = this.browning.sub(this.collapseFrom);
    const softening = this.browning.div(this.collapseFrom).smoothstep(0.2, 0.85);
    this.slump = softening
      .mul(SLUMP_SHARES.softening)
      .add(pastCollapse.smoothstep(-WARNING_SPAN, 0).mul(SLUMP_SHARES.warning))
      .add(pastCollapse.smoothstep(0, COLLAPSE_SPAN).mul(SLUMP_SHARES.collapse));
  }

  dress({ blisterFrom, collapseFrom }: Roast): void {
    this.blisterFrom.value = blisterFrom;
    this.collapseFrom.value = collapseFrom;
  }

  show(surface: number): void {
    this.origin.copy(tileOrigin(surface));
  }
}
