import { BoxGeometry, type BufferGeometry } from 'three/webgpu';

import type { Rgb } from '../../../engine/math/ramp.ts';
import { randomStream } from '../../../engine/math/random.ts';
import { pudding } from '../../../render/larder/holders.ts';
import { ball, speckled } from '../../../render/larder/morsels.ts';
import type { ShelfProps } from '../../../render/larder/shelf-prop.ts';
import { satin } from '../../../render/modelling/finishes.ts';
import { assemble, part, placed, type Triple } from '../../../render/modelling/parts.ts';

const PIECES = 30;
const MIXED: readonly (readonly [Rgb, Triple])[] = [
  [
    [110, 184, 60],
    [0.28, 0.03, 0.09],
  ],
  [
    [222, 44, 30],
    [0.26, 0.04, 0.045],
  ],
  [
    [246, 132, 30],
    [0.22, 0.04, 0.045],
  ],
  [
    [252, 208, 48],
    [0.24, 0.04, 0.045],
  ],
];

/** A mound of sticks, of each sort in turn. */
function mound(sorts: typeof MIXED, more: BufferGeometry[] = []): BufferGeometry {
  const random = randomStream(1, 'mound');
  const sticks = Array.from({ length: PIECES }, (_, index) => {
    const [colour, size] = sorts[index % sorts.length]!;
    const out = 0.27 * Math.sqrt((index + 0.5) / PIECES);
    const at: Triple = [
      out * Math.cos(index * 2.4),
      0.24 - 0.75 * out,
      out * Math.sin(index * 2.4),
    ];
    const turn: Triple = [random.between(0, 0.8), random.between(0, 3), random.between(-0.3, 0.3)];
    return part(new BoxGeometry(...size), satin(colour), at, turn);
  });
  return assemble([...sticks, ...more]);
}

function florets(): BufferGeometry[] {
  const floret = (): BufferGeometry =>
    ball([0.08, 0.06, 0.08], 1, speckled([40, 104, 44], [86, 150, 60]));
  return [placed(floret(), [-0.14, 0.12, 0.12]), placed(floret(), [0.15, 0.15, -0.02])];
}

export const SHELF: ShelfProps = ({ kind, ramp }) => {
  const isMixed = kind === 'stirFry';
  const size: Triple = [0.44, 0.05, 0.05];
  const chips: typeof MIXED = [
    [ramp[3]![1], size],
    [ramp[2]![1], size],
  ];
  const piece = isMixed ? mound(MIXED, florets()) : mound(chips);
  const bowl = pudding(isMixed ? [236, 230, 214] : [50, 92, 152]);
  return { piece, supply: assemble([bowl, piece.clone().translate(0, 0.22, 0)]) };
};
