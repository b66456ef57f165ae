import { mix, vec3 } from 'three/tsl';
import type { Node } from 'three/webgpu';

import { celsius } from '../../../heat/core.ts';
import { type ColourRamp, display } from '../../../render/food/ramps.ts';

/** The browning at which the red has gone and no crust has formed yet. */
export const GREY_BROWNING = 0.15;
/** How much faster a high point browns than a furrow: in patches at first, and then all over. */
const CONTRAST = { patchy: 5.5, joined: 1.8 } as const;
const FAT = { raw: [246, 226, 204], rendered: [236, 178, 92], cut: [224, 174, 122] } as const;
const JUICE_DEPTHS = vec3(0.95, 0.82, 0.82);
const MARBLING = [244, 204, 194] as const;
/** How much hotter it has been just under the outside, which the rod is too coarse to hold. */
const SKIN_KELVIN = 9;
/** In grid widths. */
const CRUST_THICKNESS = 0.0105;

/** What the maps and the fields say of one fragment. */
export interface Meat {
  readonly browning: Node<'float'>;
  /** -0.5 in a furrow and 0.5 on a ridge. */
  readonly exposure: Node<'float'>;
  /** -0.5..0.5, finer than the grain. */
  readonly speck: Node<'float'>;
  readonly marbling: Node<'float'>;
  /** 1 on the fat cap. */
  readonly fat: Node<'float'>;
  readonly peakKelvin: Node<'float'>;
}

export function outsideColour(meat: Meat, ramp: ColourRamp): Node<'vec3'> {
  const { browning, exposure, speck, marbling, fat } = meat;
  const contrast = mix(CONTRAST.patchy, CONTRAST.joined, browning.smoothstep(0.25, 0.62));
  const lead = exposure.add(speck.mul(0.2)).mul(contrast).add(1.06).max(0);
  const greying = browning.mul(exposure.add(1)).min(GREY_BROWNING);
  const local = greying.add(browning.sub(GREY_BROWNING).max(0).mul(lead));
  const rawness = local.smoothstep(0.02, 0.22).oneMinus();
  const lean = ramp(local);
  const grained = lean.mul(exposure.mul(rawness).mul(0.55).add(speck.mul(0.16)).add(1));
  const marbled = mix(grained, display(MARBLING), marbling.mul(rawness).mul(0.8));
  const rendered = mix(display(FAT.raw), display(FAT.rendered), local.smoothstep(0.05, 0.4));
  return mix(marbled, mix(rendered, lean, local.smoothstep(0.2, 0.8)), fat);
}

/** `underCrust` is the distance to the nearest outside, in grid widths. */
export function cutColour(
  { browning, exposure, speck, marbling, fat, peakKelvin }: Meat,
  ramp: ColourRamp,
  crust: Node<'vec3'>,
  underCrust: Node<'float'>,
): Node<'vec3'> {
  const fibres = exposure.mul(0.55).add(speck.mul(0.16)).add(1);
  const unmelted = peakKelvin.smoothstep(celsius(45), celsius(70)).mul(-0.24).add(0.32);
  // Juice gathers toward the middle of a slice, and deepens it.
  const juicy = mix(
    vec3(1),
    JUICE_DEPTHS,
    underCrust.add(exposure.mul(0.1)).smoothstep(0.03, 0.11),
  );
  const wet = mix(juicy, vec3(1), peakKelvin.smoothstep(celsius(60), celsius(68)));
  const lean = mix(
    ramp(peakKelvin).mul(fibres).mul(wet),
    display(MARBLING),
    marbling.mul(unmelted),
  );
  const skinned = mix(ramp(peakKelvin.add(SKIN_KELVIN)), lean, underCrust.smoothstep(0.006, 0.036));
  const flesh = mix(skinned, display(FAT.cut).mul(fibres), fat);
  const thickness = browning.add(exposure).add(0.5).max(0.2).mul(CRUST_THICKNESS);
  return mix(crust, flesh, underCrust.div(thickness).smoothstep(0.5, 1.5));
}
