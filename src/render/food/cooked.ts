import { mix, texture, uniform, vec2 } from 'three/tsl';
import { type Node, Vector2 } from 'three/webgpu';

import { FOOD_CELLS } from '../../sim/items/inside.ts';
import { tileOrigin } from '../../engine/fields/layout.ts';
import { celsius } from '../../heat/core.ts';
import { progress } from '../../engine/math/scalar.ts';
import { bakeTable } from '../baking/bake-texture.ts';
import type { FieldAtlas } from '../fields/field-atlas.ts';
import type { Portrait } from './food-model.ts';
import { halfTurns } from './motion.ts';

/** No food's inside changes its look outside this span, in kelvin. */
export const INSIDE_SPAN = { coolest: celsius(35), hottest: celsius(105) } as const;

/**
 * How far a food has cooked, as nodes. A model's top is the food's front. A served food is laid
 * out top up, so if it was served flipped, its top stands for the back.
 */
export class Cooked {
  /** 1 while the model's top is uppermost, and -1 while its bottom is. */
  readonly upward = uniform(1);
  readonly grease = uniform(0);
  private readonly atlas: FieldAtlas;
  private readonly reversed = uniform(0);
  private readonly topOrigin = uniform(new Vector2());
  private readonly bottomOrigin = uniform(new Vector2());
  private readonly peaks = bakeTable(FOOD_CELLS, 1, () => {});

  constructor(atlas: FieldAtlas) {
    this.atlas = atlas;
  }

  /** Browning, butter, nothing and bitterness. */
  top(gridPoint: Node<'vec2'>): Node<'vec4'> {
    return this.atlas.sample(this.topOrigin, gridPoint);
  }

  bottom(gridPoint: Node<'vec2'>): Node<'vec4'> {
    return this.atlas.sample(this.bottomOrigin, gridPoint);
  }

  /** For a food whose two sides differ, and which therefore never swaps them. */
  face(isFront: Node<'float'>, gridPoint: Node<'vec2'>): Node<'vec4'> {
    const isTop = isFront.sub(this.reversed).abs();
    return mix(this.bottom(gridPoint), this.top(gridPoint), isTop);
  }

  /** The hottest that it has been at a share of the way from top to bottom. */
  peakKelvin(through: Node<'float'>): Node<'float'> {
    const { coolest, hottest } = INSIDE_SPAN;
    const share = texture(this.peaks, vec2(through, 0.5)).r;
    return share.mul(hottest - coolest).add(coolest);
  }

  show({ hob: { faces, food }, tick, cut, peaks }: Portrait): void {
    const isReversed = cut && food.flipped;
    this.reversed.value = Number(isReversed);
    this.topOrigin.value.copy(tileOrigin(faces[isReversed ? 1 : 0]));
    this.bottomOrigin.value.copy(tileOrigin(faces[isReversed ? 0 : 1]));
    this.upward.value = cut ? 1 : Math.cos(Math.PI * halfTurns(food, tick));
    this.grease.value = food.grease;
    this.storePeaks(isReversed ? peaks.toReversed() : peaks);
  }

  private storePeaks(peaks: readonly number[]): void {
    const bytes = this.peaks.image.data!;
    peaks.forEach((kelvin, cell) => {
      const byte = Math.round(255 * progress(kelvin, INSIDE_SPAN.coolest, INSIDE_SPAN.hottest));
      if (bytes[cell * 4] === byte) return;
      bytes[cell * 4] = byte;
      this.peaks.needsUpdate = true;
    });
  }
}
