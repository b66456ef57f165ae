import type { Rgb } from '../../../engine/math/ramp.ts';
import { smooth } from '../../../render/easing.ts';
import { blend, type InSection, type Look, sectorOf, seedRing } from './look.ts';

/** A slice's own edge is the colour of its skin, from this radius out. */
const rimmed = (flesh: Rgb, skin: Rgb, { radius }: InSection, from: number): Rgb =>
  blend(flesh, skin, smooth(radius, from, from + 0.035));

const POTATO: Look = {
  skin(along, angle, { broad, fine }) {
    const earthy = blend([222, 178, 118], [178, 128, 76], 0.4 + 0.4 * broad + 0.15 * fine);
    const eye = Math.cos(5 * angle + 4 * along) * Math.cos(9 * along - 2 * angle);
    return blend(
      blend(earthy, [140, 96, 54], smooth(fine, 0.62, 0.95)),
      [104, 68, 40],
      smooth(eye, 0.965, 1),
    );
  },
  section(at, { broad, fine }) {
    const ring = 1 - smooth(Math.abs(at.radius + 0.04 * broad - 0.78), 0, 0.06);
    const flesh = blend(
      [252, 242, 196],
      [244, 222, 150],
      0.3 + 0.2 * broad + 0.1 * fine + 0.4 * ring,
    );
    return [rimmed(flesh, [200, 154, 94], at, 0.965)];
  },
  gloss: [0.08, 0.55],
  swell: (along, angle) =>
    0.035 * Math.sin(2 * angle + 3 * along) + 0.025 * Math.sin(3 * angle - 5 * along),
};

const ONION: Look = {
  skin(along, angle, { broad, streaks }) {
    const paper = blend(
      [232, 168, 84],
      [186, 104, 42],
      0.35 + 0.3 * streaks + 0.2 * broad + 0.4 * along ** 4,
    );
    return blend(paper, [150, 82, 36], 0.5 * smooth(Math.cos(26 * angle + streaks), 0.85, 1));
  },
  section(at, { broad }) {
    const layer = ((at.radius + 0.012 * broad) * 7.5) % 1;
    const pearl = blend([252, 249, 238], [236, 234, 204], layer);
    const sprouting = blend(pearl, [222, 228, 150], 1 - smooth(at.radius, 0.05, 0.3));
    const parted = blend(sprouting, [196, 190, 142], smooth(layer, 0.8, 0.97));
    return [rimmed(parted, [216, 146, 66], at, 0.96)];
  },
  gloss: [0.5, 0.8],
  isLayered: true,
  ends: [0.32, -0.03],
  stalk: { end: -1, length: 0.06, radius: 0.012, colour: [170, 112, 56] },
};

const TOMATO: Look = {
  skin: (along, _, { broad, fine }) =>
    blend(
      blend([232, 50, 30], [214, 34, 24], 0.5 + 0.4 * broad),
      [244, 120, 44],
      0.8 * smooth(-along, 0.75, 1) + 0.03 * fine,
    ),
  section(at, { broad, fine }) {
    const { off } = sectorOf(at.angle + 0.06 * broad, 5);
    const radius = at.radius + 0.02 * broad;
    // A chamber is a fan with rounded corners, into which the core sends a lobe.
    const fromWalls = [
      0.8 - radius,
      0.6 * radius - 0.045 - Math.abs(off) * radius,
      radius - 0.3 - 0.1 * Math.cos(4 * off),
    ];
    const depth =
      -Math.log(fromWalls.reduce((total, each) => total + Math.exp(-22 * each), 0)) / 22;
    const jelly = smooth(depth, 0, 0.025);
    const core = 1 - smooth(radius, 0.08, 0.42);
    const wall = blend(
      blend([240, 72, 50], [250, 112, 84], 0.3 + 0.25 * fine),
      [254, 176, 140],
      0.8 * core,
    );
    const gel = blend([176, 30, 16], [216, 84, 26], smooth(depth, 0.01, 0.15));
    const seeds = Math.max(
      seedRing(at, 24, 0.53, [0.062, 0.03], 0.025),
      seedRing(at, 27, 0.665, [0.055, 0.028], 0.03),
    );
    const inside = blend(gel, [250, 206, 104], seeds * smooth(depth, 0.015, 0.04));
    return [rimmed(blend(wall, inside, jelly), [214, 36, 24], at, 0.945), jelly];
  },
  gloss: [1, 0.85],
  swell: (along, angle) => 0.022 * Math.cos(5 * angle) * smooth(-along, -0.5, 0.8),
  ends: [-0.13, -0.03],
  stalk: { end: -1, length: 0.11, radius: 0.014, colour: [84, 130, 48], leaves: 6, reach: 0.17 },
};

const MUSHROOM: Look = {
  skin(height, angle, { broad, fine, streaks }) {
    const cap = blend(
      [232, 208, 176],
      [176, 128, 86],
      smooth(height, -0.1, 1) * (0.75 + 0.25 * broad) + 0.12 * fine,
    );
    const stem = blend([244, 236, 220], [220, 202, 176], 0.4 + 0.4 * streaks);
    return height < -0.32 ? stem : blend(cap, [110, 80, 62], 0.04 * Math.cos(40 * angle));
  },
  section({ x, y }, { broad, fine }) {
    const flesh = blend([250, 244, 230], [230, 214, 188], 0.25 + 0.2 * broad + 0.15 * fine);
    const gills =
      1 - smooth(Math.hypot((x - 0.58) / 0.25, (y + 0.04 + 0.25 * (x - 0.58)) / 0.17), 0.8, 1.05);
    return [blend(flesh, blend([120, 84, 64], [78, 52, 42], 0.5 + 0.5 * Math.sin(70 * x)), gills)];
  },
  gloss: [0.1, 0.1],
  upright: [
    [0, -1],
    [0.3, -1],
    [0.37, -0.9],
    [0.34, -0.45],
    [0.42, -0.24],
    [0.72, -0.32],
    [0.97, -0.14],
    [0.97, 0.28],
    [0.76, 0.7],
    [0.4, 0.94],
    [0, 1],
  ],
};

const COURGETTE: Look = {
  skin: (_, angle, { fine, streaks }) =>
    blend(
      blend([40, 86, 36], [72, 122, 48], 0.3 + 0.3 * Math.cos(8 * angle) + 0.2 * streaks),
      [168, 196, 112],
      0.7 * smooth(fine, 0.35, 0.9),
    ),
  section(at, { fine }) {
    const heart = 1 - smooth(at.radius + 0.04 * Math.cos(3 * at.angle), 0.5, 0.58);
    const flesh = blend(
      blend([244, 244, 204], [196, 218, 128], smooth(at.radius, 0.68, 0.95)),
      [238, 230, 168],
      heart * (0.7 + 0.2 * fine),
    );
    const seeded = blend(flesh, [254, 252, 230], seedRing(at, 12, 0.38, [0.1, 0.04], 0.04));
    return [rimmed(seeded, [48, 98, 38], at, 0.92)];
  },
  gloss: [0.6, 0.5],
  swell: (_, angle) => 0.018 * Math.cos(7 * angle),
  stalk: { end: -1, length: 0.08, radius: 0.045, colour: [138, 158, 78] },
};

const CARROT: Look = {
  skin(along, angle, { broad, fine }) {
    const crease = smooth(
      Math.cos(60 * along + 2 * broad) * Math.cos(2 * angle + 30 * along),
      0.75,
      1,
    );
    const root = blend(
      blend([248, 132, 34], [232, 106, 24], 0.5 + 0.3 * broad + 0.15 * fine),
      [190, 92, 36],
      0.7 * crease,
    );
    return blend(root, [136, 124, 44], smooth(along, 0.975, 1));
  },
  section(at, { fine }) {
    const radius = at.radius + 0.02 * Math.cos(9 * at.angle);
    const flesh = blend(
      [254, 158, 58],
      [248, 126, 30],
      smooth(radius, 0.4, 0.6) + 0.12 * Math.cos(30 * at.angle) + 0.1 * fine,
    );
    return [blend(flesh, [255, 196, 104], 1 - smooth(Math.abs(radius - 0.46), 0.01, 0.07))];
  },
  gloss: [0.2, 0.5],
  ends: [0.08, -0.02],
  stalk: { end: 1, length: 0.1, radius: 0.024, colour: [104, 156, 56] },
};

const AUBERGINE: Look = {
  skin(along, angle, { broad, streaks }) {
    const purple = blend([50, 24, 56], [86, 38, 88], 0.35 + 0.2 * broad + 0.15 * streaks);
    return blend(
      purple,
      [104, 138, 62],
      smooth(along + 0.16 * Math.abs(Math.cos(2.5 * angle)), 0.86, 0.88),
    );
  },
  section(at, { broad, fine }) {
    const flesh = blend(
      blend([248, 242, 212], [232, 220, 170], 0.3 + 0.3 * broad + 0.1 * fine),
      [214, 224, 160],
      smooth(at.radius, 0.8, 0.95),
    );
    const seeds = Math.max(
      seedRing(at, 17, 0.55, [0.035, 0.024], 0.07),
      seedRing(at, 9, 0.3, [0.035, 0.024], 0.06),
    );
    return [rimmed(blend(flesh, [168, 122, 68], seeds), [58, 26, 62], at, 0.945)];
  },
  gloss: [1, 0.15],
  stalk: { end: 1, length: 0.1, radius: 0.028, colour: [104, 138, 62] },
};

const CUCUMBER: Look = {
  skin: (along, angle, { fine, streaks }) =>
    blend(
      [34, 92, 44],
      [120, 168, 74],
      0.12 +
        smooth(Math.cos(10 * angle) + 0.5 * streaks, 0.5, 1.4) * (0.3 + 0.5 * along * along) +
        0.1 * fine,
    ),
  section(at) {
    const { off } = sectorOf(at.angle, 3);
    const jelly = smooth(
      Math.min(0.58 - at.radius, (0.95 - Math.abs(off)) * at.radius - 0.02, at.radius - 0.1),
      0,
      0.05,
    );
    const flesh = blend([228, 244, 200], [164, 210, 112], smooth(at.radius, 0.66, 0.95));
    const gel = blend(
      [184, 214, 146],
      [246, 250, 224],
      seedRing(at, 15, 0.39, [0.12, 0.042], 0.02),
    );
    return [rimmed(blend(flesh, gel, jelly), [36, 94, 44], at, 0.925), jelly];
  },
  gloss: [0.7, 0.9],
  swell: (_, angle) => 0.015 * Math.cos(9 * angle),
  ends: [0.03, 0],
};

const APPLE: Look = {
  skin(along, angle, { broad, fine, streaks }) {
    const blush =
      0.85 + 0.3 * Math.cos(angle - 0.4) + 0.25 * streaks + 0.15 * broad - 0.7 * along ** 8;
    return blend(
      blend([226, 204, 92], [196, 36, 40], blush),
      [248, 214, 150],
      0.6 * smooth(fine, 0.8, 1),
    );
  },
  section(at, { broad, fine }) {
    const { off } = sectorOf(at.angle + 0.2 * 7, 5);
    const flesh = blend(
      [253, 247, 216],
      [240, 230, 174],
      0.2 + 0.15 * broad + 0.1 * fine + 0.6 * smooth(at.radius, 0.8, 1),
    );
    const star = 1 - smooth(at.radius / (0.1 + 0.24 * Math.cos(2.5 * off) ** 4), 0.85, 1.05);
    const cored = blend(
      blend(flesh, [222, 200, 136], star),
      [92, 50, 28],
      seedRing(at, 5, 0.2, [0.085, 0.042]),
    );
    return [
      rimmed(
        blend(cored, [214, 208, 132], seedRing(at, 10, 0.46, [0.022, 0.022])),
        [196, 44, 42],
        at,
        0.96,
      ),
    ];
  },
  isSweet: true,
  gloss: [0.8, 0.5],
  swell: (along, angle) => 0.02 * Math.cos(5 * angle) * smooth(-along, 0, 1),
  ends: [-0.16, -0.26],
  heart: 0.45,
  stalk: { end: 1, length: 0.15, radius: 0.009, colour: [104, 72, 42] },
};

const BANANA: Look = {
  skin(along, angle, { broad, fine }) {
    const ridge = smooth(Math.cos(5 * angle), 0.9, 1);
    const peel = blend(
      blend([252, 218, 72], [226, 184, 50], 0.2 + 0.15 * broad + 0.6 * ridge),
      [130, 84, 36],
      smooth(fine + 0.3 * broad, 0.8, 1.1),
    );
    return blend(
      blend(peel, [176, 186, 66], smooth(along, 0.75, 1)),
      [72, 48, 30],
      smooth(-along, 0.985, 1),
    );
  },
  section(at, { fine }) {
    const { off } = sectorOf(at.angle, 3);
    const spokes =
      (1 - smooth(Math.abs(off) * at.radius, 0.02, 0.16)) * (1 - smooth(at.radius, 0.3, 0.6));
    const flesh = blend([253, 243, 200], [232, 204, 132], 0.15 + 0.1 * fine + 0.7 * spokes);
    return [
      rimmed(
        blend(flesh, [110, 80, 52], seedRing(at, 6, 0.16, [0.04, 0.03], 0.03)),
        [246, 214, 92],
        at,
        0.9,
      ),
    ];
  },
  isSweet: true,
  gloss: [0.3, 0.55],
  swell: (along, angle) =>
    0.035 * Math.cos(5 * angle) + 0.3 * (along * along - 0.3) * Math.sin(-angle),
  ends: [0.05, 0.04],
  stalk: { end: 1, length: 0.09, radius: 0.024, colour: [140, 136, 56] },
};

/** By the id of the whole food. */
export const LOOKS: Readonly<Record<string, Look>> = {
  potato: POTATO,
  onion: ONION,
  tomato: TOMATO,
  mushroom: MUSHROOM,
  courgette: COURGETTE,
  carrot: CARROT,
  aubergine: AUBERGINE,
  cucumber: CUCUMBER,
  apple: APPLE,
  banana: BANANA,
};
