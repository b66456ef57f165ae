import { mix, normalLocal, uv, varying, vec3 } from 'three/tsl';
import { type BufferGeometry, type NodeMaterial, PlaneGeometry } from 'three/webgpu';

import { smooth } from '../easing.ts';
import { sculpted } from '../modelling/vertices.ts';
import { develop, linearColour } from '../shading/colour.ts';
import { skylight, sunColour, toEye, toSun, toWorld } from '../shading/daylight.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';

/** The shred with the jelly that clings to it, in slice widths. */
const MOUND = { length: 0.15, width: 0.066, height: 0.015, bow: 0.012 } as const;
/** The shares of the mound's length and width that are peel. */
const PEEL = { along: 0.78, across: 0.5, slant: 0.22 } as const;
const ZEST = linearColour([196, 66, 2]);
const PITH = linearColour([252, 150, 16]);
/** Syrup gathers deep round the foot of a shred, and outlines it. */
const SYRUP = linearColour([136, 48, 2]);
const TO_GLINT = vec3(-0.5, 0.66, -0.56);

/** A low mound on the xy plane, curved as the peel was on the orange. */
export function peelGeometry(): BufferGeometry {
  return sculpted(new PlaneGeometry(2, 2, 10, 8), (point) => {
    const { x: along, y: across } = point;
    const rise = smooth(Math.abs(along), 1, 0.5) * smooth(Math.abs(across), 1, 0.1);
    const y = (across * MOUND.width) / 2 + MOUND.bow * (0.5 - along * along);
    point.set((along * MOUND.length) / 2, y, rise * MOUND.height);
  });
}

/** Candied peel under a coat of jelly, which fades into the marmalade round it. */
export function createPeelMaterial(): NodeMaterial {
  const { x: along, y: across } = uv().mul(2).sub(1);
  const slanted = along.add(across.mul(PEEL.slant));
  const ragged = along.mul(11).sin().mul(0.035);
  // Each is 1 at the edge of the peel.
  const [toEnd, toSide] = [
    slanted.abs().div(PEEL.along),
    across.add(ragged).abs().div(PEEL.across),
  ];
  const inPeel = toEnd.smoothstep(0.92, 1.04).max(toSide.smoothstep(0.8, 1.15)).oneMinus();
  const inJelly = along
    .abs()
    .smoothstep(0.7, 1)
    .oneMinus()
    .mul(across.abs().smoothstep(0.4, 1).oneMinus());

  const pores = along.mul(34).add(across.mul(9).sin()).sin().mul(across.mul(21).sin());
  const peel = mix(PITH, ZEST, across.add(pores.mul(0.09)).smoothstep(-0.3, 0.3));
  const normal = varying(toWorld(normalLocal)).normalize();
  // Light goes through it, so the side away from the window is hardly darker.
  const light = skylight(normal).add(sunColour.mul(normal.dot(toSun).mul(0.25).add(0.38)));
  const aligned = normal.dot(TO_GLINT.add(toEye).normalize()).add(pores.mul(0.003));
  const glint = aligned.smoothstep(0.988, 1).mul(0.42);

  const colour = develop(mix(SYRUP, peel, inPeel).mul(light).add(glint)).rgb;
  const coverage = mix(inJelly.mul(0.62), 0.9, inPeel);
  return createOverlayMaterial(colour.mul(coverage), coverage);
}
