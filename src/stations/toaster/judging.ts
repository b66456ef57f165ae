import type { SurfaceWords } from '../../engine/fields/layout.ts';
import { ZERO_CELSIUS } from '../../heat/core.ts';
import { type BrowningStandards, judgeBrowning, judgeShare } from '../../scoring/browning.ts';
import { faceOf } from '../../scoring/face.ts';
import type { Finding } from '../../scoring/finding.ts';
import { FULL_MARKS, mark, type Marking } from '../../scoring/scorecard.ts';

export interface ToastStandards extends BrowningStandards {
  /** The share that is char. */
  readonly char: Marking;
  /** In °C. */
  readonly warmth: Marking;
  /** The weight of the nought given for another bread than the one ordered. */
  readonly wrongBreadWeight: number;
}

export interface NamedBread {
  readonly id: string;
  readonly name: string;
}

export interface ServedToast {
  readonly bread: NamedBread;
  readonly front: SurfaceWords;
  readonly back: SurfaceWords;
  /** Null when spreading takes the time that it has to stay warm in, or the whole plate's warmth is judged. */
  readonly kelvin: number | null;
}

export interface ToastCase {
  readonly order: { readonly bread: NamedBread; readonly browning: number };
  /** Null when the kitchen closed with nothing on the plate. */
  readonly served: ServedToast | null;
  readonly charFrom: number;
  readonly standards: ToastStandards;
}

const GROUP = 'THE TOAST';

const ADVICE = {
  pale: 'Leave it down until it matches the swatch. A pale slice can go back in.',
  dark: 'Pop it sooner. A lower dial browns more slowly and gives you longer to look.',
  uneven: 'Pop it halfway, turn it upside down and put it back.',
  char: 'Pop it before the wisps turn grey, and turn it halfway so that no spot runs ahead.',
};

function wrongBread({ order, standards }: ToastCase, served: NamedBread | null): Finding {
  const facts = {
    ordered: order.bread.name.toLowerCase(),
    served: served?.name.toLowerCase() ?? 'none',
  };
  return {
    criterion: {
      key: 'toast.bread',
      label: 'Bread',
      score: 0,
      weight: standards.wrongBreadWeight,
      group: GROUP,
      measured: facts.served,
      target: facts.ordered,
    },
    advice: `The ticket says ${facts.ordered}. Take that one from the board.`,
    maps: [],
    remark: { topics: [served ? 'toast.wrongBread' : 'toast.absent'], facts },
  };
}

function warmth(kelvin: number, marking: Marking): Finding {
  const celsius = kelvin - ZERO_CELSIUS;
  const score = mark(celsius, marking);
  const facts = { celsius: `${celsius.toFixed(0)} °C` };
  return {
    criterion: {
      key: 'toast.warmth',
      label: 'Warmth',
      score,
      weight: marking.weight,
      group: GROUP,
      measured: facts.celsius,
      target: `${marking.full.toFixed(0)} °C or more`,
    },
    advice: 'Ring the bell while the slice still steams.',
    maps: [],
    remark: score === FULL_MARKS ? null : { topics: ['toast.cool'], facts },
  };
}

export function judgeToast(toast: ToastCase): Finding[] {
  const { order, served, charFrom, standards } = toast;
  if (!served) return [wrongBread(toast, null)];
  const { id } = served.bread;
  const faces = [faceOf('Front', id, served.front), faceOf('Back', id, served.back)];
  const food = {
    dish: 'toast',
    group: GROUP,
    kind: id,
    faces,
    target: order.browning,
    burntFrom: charFrom,
    standards,
    advice: ADVICE,
  };
  return [
    ...(id === order.bread.id ? [] : [wrongBread(toast, served.bread)]),
    ...judgeBrowning(food),
    judgeShare(food, {
      key: 'char',
      label: 'Char',
      from: charFrom,
      marking: standards.char,
      advice: ADVICE.char,
    }),
    ...(served.kelvin === null ? [] : [warmth(served.kelvin, standards.warmth)]),
  ];
}
