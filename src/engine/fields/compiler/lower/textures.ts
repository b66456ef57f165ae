// What a GPU's texture unit does: finds a texel in memory, and packs a half float.
import {
  DISPLAY_OFFSET,
  DISPLAY_TEXEL_BYTES,
  EMPTY_SURFACE,
  FIELD_BYTES,
  SURFACE_BYTES,
  SURFACES,
  WASTE_SURFACE,
  WORD_BYTES,
} from '../../kernels/memory-map.ts';
import { FIELD_COUNT, GRID_SIZE, TILES_ACROSS } from '../../layout.ts';
import { SIGN_BIT } from '../ir/bits.ts';
import type { Code } from '../ir/code.ts';
import { operate, sum } from '../ir/operate.ts';
import { type Value, ZERO } from '../ir/value.ts';

const HALF_BITS = 16;
const DROPPED_FRACTION_BITS = 13;
const LARGEST_HALF = 0x7bff;
const FLOAT_FRACTION_BITS = 23;
const HALF_BIAS = 15;
/** The float 2⁻¹¹². Multiplying by it takes an exponent from a float's bias to a half's. */
const REBIAS = HALF_BIAS << FLOAT_FRACTION_BITS;

/** Rounds toward zero, which WGSL allows. A float that a half holds exactly is kept. */
function halfOf(float: Value): Value {
  const size = operate('multiplyFloats', operate('and', float, ~SIGN_BIT), REBIAS);
  const sign = operate('shiftRight', operate('and', float, SIGN_BIT), HALF_BITS);
  return operate(
    'or',
    sign,
    operate('min', operate('shiftRight', size, DROPPED_FRACTION_BITS), LARGEST_HALF),
  );
}

/** The two textures of a mirror with so many surfaces. Each tile's words lie together. */
export class Textures {
  readonly #capacity: Value;

  constructor(capacity: Value) {
    this.#capacity = capacity;
  }

  loadField(code: Code, [x, y, layer]: readonly Value[]): Value {
    return code.load(this.#addressOf(x!, y!, layer!, WORD_BYTES, EMPTY_SURFACE));
  }

  storeField(code: Code, [x, y, layer, red]: readonly Value[]): void {
    code.store(this.#addressOf(x!, y!, layer!, WORD_BYTES, WASTE_SURFACE), red!);
  }

  storeDisplay(code: Code, [x, y, ...channels]: readonly Value[]): void {
    const address = this.#addressOf(x!, y!, ZERO, DISPLAY_TEXEL_BYTES, WASTE_SURFACE);
    const halves = channels.map(halfOf);
    for (const word of [0, 1]) {
      const packed = operate(
        'or',
        halves[2 * word]!,
        operate('shiftLeft', halves[2 * word + 1]!, HALF_BITS),
      );
      code.store(sum(address, DISPLAY_OFFSET + word * WORD_BYTES), packed);
    }
  }

  /** The terms are added from the least changeable, so that the most can be hoisted out of loops. */
  #addressOf(x: Value, y: Value, layer: Value, texelBytes: number, outside: number): Value {
    const [column, row] = [x, y].map((coordinate) => operate('divide', coordinate, GRID_SIZE)) as [
      Value,
      Value,
    ];
    const surface = sum(operate('multiply', row, TILES_ACROSS), column);
    const isInside = [
      operate('less', column, TILES_ACROSS),
      operate('less', surface, this.#capacity),
      operate('less', layer, FIELD_COUNT),
    ].reduce((all, test) => operate('and', all, test));
    return sum(
      operate(
        'choose',
        sum(operate('multiply', surface, SURFACE_BYTES), SURFACES),
        outside,
        isInside,
      ),
      operate('multiply', operate('remainder', y, GRID_SIZE), GRID_SIZE * texelBytes),
      operate('multiply', operate('remainder', x, GRID_SIZE), texelBytes),
      operate('multiply', operate('min', layer, FIELD_COUNT - 1), FIELD_BYTES),
    );
  }
}
