import type { BufferGeometry } from 'three/webgpu';

import type { Rgb } from '../../../../engine/math/ramp.ts';
import { fruitEmblem } from '../../../../render/modelling/emblem.ts';
import {
  BRASS,
  CHINA,
  COBALT,
  type Finish,
  glazed,
  matte,
  satin,
} from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { lathe, sleeve, type Corner } from '../../../../render/modelling/shapes.ts';
import { butterBlock } from '../../../../render/spread/butter-block.ts';
import { dewOn } from '../../../../render/spread/dew.ts';
import { swirl } from './contents.ts';

/** An open vessel standing on the origin, and what is in it. */
export interface JarModel {
  readonly vessel: BufferGeometry;
  readonly contents: BufferGeometry;
  /** The height at which a blade meets the contents. */
  readonly level: number;
}

/** `softness` is -1..1. */
type Filling = (softness: number) => JarModel;

const SEGMENTS = 30;
const PAPER = matte([248, 238, 214]);
const GLASS: Finish = { colour: [226, 236, 230], roughness: 0.05, metalness: 0.5 };

/** A cold jarful stands in peaks and its vessel sweats, and a warm one has run level. */
function jarful(vessel: BufferGeometry, bore: number, level: number, stiffness: number): Filling {
  return (softness) => ({
    vessel: assemble([vessel, ...dewOn(vessel, Math.max(-softness, 0), 0.3)]),
    contents: swirl(bore, level, stiffness * (1 - 0.9 * softness)),
    level,
  });
}

function band(radius: number, bottom: number, top: number, finish: Finish): BufferGeometry {
  return part(sleeve(radius, bottom, top, SEGMENTS), finish);
}

/** A glass jar takes the colour of what fills it, up to its threaded neck. */
function glassJar(filling: Rgb, label: Finish, ink: Rgb, radius: number, height: number): Filling {
  const neck = radius * 0.86;
  const bore = neck - 0.028;
  const level = height - 0.11;
  const body: Corner[] = [
    [radius * 0.7, 0],
    [radius, 0, 0.07],
    [radius, height - 0.12, 0.06],
    [neck, height - 0.09],
  ];
  const thread: Corner[] = [
    [neck, height - 0.09],
    [neck + 0.016, height - 0.065, 0.012],
    [neck, height - 0.045, 0.008],
    [neck + 0.006, height, 0.014],
    [bore, height, 0.014],
    [bore, height - 0.03],
  ];
  const [bottom, top] = [0.08, height - 0.2];
  const badge = fruitEmblem(filling, (top - bottom) * 0.34);
  const vessel = assemble([
    part(lathe(body, SEGMENTS), glazed(filling)),
    part(lathe(thread, SEGMENTS), GLASS),
    band(bore, height - 0.03, level - 0.08, { ...glazed(filling), shelter: 0.15 }),
    band(radius + 0.004, bottom, top, label),
    ...[bottom + 0.02, top - 0.035].map((y) => band(radius + 0.006, y, y + 0.015, matte(ink))),
    badge.translate(0, (bottom + top) / 2, radius + 0.004).rotateY(-0.3),
  ]);
  return jarful(vessel, bore + 0.004, level, 1);
}

/** Coiled like a straw hive. */
function honeyPot(): Filling {
  const coils = [0.29, 0.36, 0.385, 0.37].flatMap((radius, index): Corner[] => [
    [radius - 0.03, index * 0.1],
    [radius + 0.03, index * 0.1 + 0.05, 0.05],
  ]);
  const lip: Corner[] = [
    [0.31, 0.4],
    [0.34, 0.47, 0.03],
    [0.28, 0.47, 0.03],
    [0.28, 0.3],
  ];
  const vessel = assemble([
    part(lathe([...coils, lip[0]!], SEGMENTS), glazed([232, 198, 132])),
    part(lathe(lip, SEGMENTS), glazed([150, 88, 40])),
  ]);
  return jarful(vessel, 0.285, 0.39, 0.5);
}

function butterDish(softness: number): JarModel {
  const dish: Corner[] = [
    [0.26, 0],
    [0.36, 0.02, 0.06],
    [0.45, 0.12, 0.015],
    [0.42, 0.13, 0.015],
    [0.34, 0.05, 0.05],
    [0, 0.05],
  ];
  const rim: Corner[] = [
    [0.448, 0.118],
    [0.436, 0.131, 0.005],
    [0.412, 0.125],
  ];
  const gilding: Corner[] = [
    [0.392, 0.105],
    [0.384, 0.097],
  ];
  const contents = butterBlock(0.05, softness);
  const vessel = assemble([
    ...dewOn(contents, Math.max(-softness, 0), 1.4),
    part(lathe(dish, SEGMENTS), CHINA),
    part(lathe(rim, SEGMENTS), COBALT),
    part(lathe(gilding, SEGMENTS), BRASS),
  ]);
  return { vessel, contents, level: 0.26 };
}

const MODELS = new Map<string, () => Filling>([
  ['jam', () => glassJar([150, 16, 36], PAPER, [170, 28, 44], 0.35, 0.56)],
  ['marmalade', () => glassJar([208, 98, 10], PAPER, [52, 110, 72], 0.35, 0.56)],
  ['peanut', () => glassJar([190, 128, 64], satin([44, 92, 156]), [250, 226, 160], 0.36, 0.52)],
  ['yeast', () => glassJar([44, 22, 14], satin([250, 204, 44]), [196, 40, 32], 0.29, 0.46)],
  ['honey', honeyPot],
]);

/** A spread with no vessel of its own comes on the butter dish. */
export function jarModel(kind: string, softness: number): JarModel {
  return (MODELS.get(kind)?.() ?? butterDish)(softness);
}
