// The arithmetic of binary points: where an operator leaves the point, given where its operands have it.
import type { Expression } from '../../engine/fields/compiler/check/tree.ts';
import type { Type } from '../../engine/fields/compiler/check/types.ts';
import type { FieldName } from '../../engine/fields/layout.ts';
import type { Comments } from './comments.ts';
import { formatWith, FRACTION_BITS, type NumberFormat } from './number-formats.ts';

/** What is known of the number in one word. */
export interface Scale {
  /** Its fraction bits: 0 for a whole number, and undefined where nothing can be said. */
  bits: number | undefined;
  /** Nothing states its format, so it takes that of what it is added to, compared with or given. */
  readonly isOpen?: boolean;
  /** The constant 0, which is the same in every format. */
  readonly isZero?: boolean;
  /** The field whose layer it is. */
  readonly field?: FieldName;
}

/** One for each word. */
export type Scales = readonly Scale[];

export const UNKNOWN: Scale = { bits: undefined };
export const WHOLE: Scale = { bits: 0 };

/** The least that lies between an amount and another format. A shorter shift is plain arithmetic. */
const SHORTEST_CONVERSION_BITS = FRACTION_BITS.amount - FRACTION_BITS.factor;

/** What a pointer points to, and one element of an array with no fixed length. */
export function heldType(type: Type): Type {
  if (type.kind === 'pointer') return heldType(type.target);
  return type.kind === 'array' && type.count === 0 ? type.element : type;
}

export function scaleIn(format: NumberFormat | undefined): Scale {
  return format ? { bits: FRACTION_BITS[format] } : { bits: 0, isOpen: true };
}

/** As the comments have them. The elements of an array share theirs. */
export function statedScales(comments: Comments, type: Type, format?: NumberFormat): Scales {
  if (type.kind === 'array') {
    return Array<Scales>(type.count)
      .fill(statedScales(comments, type.element, format))
      .flat();
  }
  if (type.kind !== 'struct') return Array.from({ length: type.words }, () => scaleIn(format));
  const remarks = comments.onMembers(type);
  return type.members.flatMap((member, at) =>
    statedScales(comments, member.type, remarks[at]!.format),
  );
}

/** Of numbers that must be in one format. A whole number, such as 0 or 1u, fits any. */
export function alike(...scales: readonly Scale[]): Scale {
  const [bits, another] = new Set(scales.map((scale) => scale.bits).filter(Boolean));
  if (another !== undefined) return UNKNOWN;
  if (bits === undefined) return scales.every((scale) => scale.bits === 0) ? WHOLE : UNKNOWN;
  for (const scale of scales) if (scale.isOpen && formatWith(bits)) scale.bits = bits;
  return { bits };
}

function moved({ bits }: Scale, by: number | undefined, sign: number): Scale {
  return bits === undefined || by === undefined ? UNKNOWN : { bits: bits + sign * by };
}

function shifted(scale: Scale, count: Expression, sign: number): Scale {
  if (count.kind !== 'word') return UNKNOWN;
  return moved(scale, count.word < SHORTEST_CONVERSION_BITS ? 0 : count.word, sign);
}

/** `scales` are those of one component of each operand. */
export function applied(
  { name, operands }: Extract<Expression, { kind: 'each' }>,
  scales: readonly Scale[],
): Scale {
  const [first, second = first] = scales as [Scale, Scale?];
  switch (name.replaceAll('"', '')) {
    case '*':
      return moved(first, second.bits, 1);
    case '/':
      return moved(first, second.bits, -1);
    case '<<':
      return shifted(first, operands[1]!, 1);
    case '>>':
      return shifted(first, operands[1]!, -1);
    case '%':
      return { bits: second.bits };
    case '&':
      return { bits: first.isZero ? second.bits : (first.bits ?? second.bits) };
    case '^':
      return UNKNOWN;
    case 'min':
      // `min(mask, 1u)` makes a flag.
      return operands[1]!.kind === 'word' && operands[1]!.word === 1 ? WHOLE : alike(first, second);
    case 'select':
      return alike(first, second);
    default:
      if (name.startsWith('count')) return WHOLE;
      return scales.length === 1 ? first : alike(...scales);
  }
}
