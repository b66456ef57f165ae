import type { Object3D } from 'three/webgpu';

import type { KnifeState, Spread } from '../../rules/state.ts';
import { type Loaf, SLICE_GRID_WIDTHS } from '../../../../foods/bread/loaf.ts';
import type { Slice, ToasterSetup } from '../../../toaster/rules/state.ts';
import { SLICE_THICKNESS } from '../../../../foods/bread/present/slice-geometry.ts';
import type { Shared } from '../../../../render/station-view.ts';
import { type LaidBit, Rind } from './rind.ts';
import { RunOff } from './run-off.ts';

const MOST_BITS = 96;
/** Rind lies on top of a generous layer of marmalade. */
const RIND_HEIGHT = SLICE_THICKNESS / 2 + 0.024;

/** A shred nearer the crust than this lies along it, or it would hang over. In slice widths. */
const CRUST_MARGIN = 0.11;

function laid(bit: KnifeState['rind']['bits'][number], { width, height }: Loaf): LaidBit {
  const [x, y] = [(bit.x - 0.5) * SLICE_GRID_WIDTHS, (bit.y - 0.5) * SLICE_GRID_WIDTHS];
  const [fromSide, fromEnd] = [width / 2 - Math.abs(x), height / 2 - Math.abs(y)];
  const alongCrust = fromSide < fromEnd ? Math.PI / 2 : 0;
  const yaw = Math.min(fromSide, fromEnd) < CRUST_MARGIN ? alongCrust : undefined;
  return { x, y, z: RIND_HEIGHT, seed: bit.seed, yaw };
}

/** What rides on the slice besides the spread itself: rind, and whatever has run off. */
export class Toppings {
  private readonly rind = new Rind(MOST_BITS);
  private readonly runOff: RunOff;
  private readonly riders: Object3D;
  private breads: ToasterSetup['breads'] = {};

  constructor({ atlas, spread, slice }: Shared) {
    this.runOff = new RunOff(atlas, spread);
    this.riders = slice.riders;
  }

  dress(spread: Spread | null, breads: ToasterSetup['breads']): void {
    this.breads = breads;
    // Any slice will do to warm its pipeline with.
    const [bread] = Object.values(breads);
    if (!spread || !bread) return;
    this.runOff.fit(bread.loaf, 0);
    if (spread.rind > 0) this.riders.add(this.rind.mesh);
    if (spread.runniness > 0) this.riders.add(this.runOff.mesh);
  }

  update(knife: KnifeState, slice: Slice | null): void {
    const loaf = slice ? this.breads[slice.bread]?.loaf : undefined;
    this.riders.visible = slice?.seed === knife.sliceSeed;
    if (!slice || !loaf) return;
    const side = slice.flipped ? -1 : 1;
    const bits = knife.rind.bits.map((bit) => laid(bit, loaf));
    this.rind.lay(bits, side);
    this.runOff.fit(loaf, slice.seed);
    this.runOff.show(knife.plate, side);
  }
}
