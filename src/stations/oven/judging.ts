import type { SurfaceWords } from '../../engine/fields/layout.ts';
import {
  type BrownedFood,
  type BrowningStandards,
  judgeBrowning,
  judgeShare,
} from '../../scoring/browning.ts';
import { faceOf } from '../../scoring/face.ts';
import type { Finding } from '../../scoring/finding.ts';
import type { Marking } from '../../scoring/scorecard.ts';

export interface RoastStandards extends BrowningStandards {
  /** The share that has blistered. */
  readonly blister: Marking;
  /** The share that has collapsed. */
  readonly collapse: Marking;
  /** The browning at which a roast can be called burnt. */
  readonly burntFrom: number;
}

export interface RoastCase {
  readonly order: { readonly food: string; readonly browning: number };
  readonly tray: SurfaceWords;
  readonly blisterFrom: number;
  readonly collapseFrom: number;
  readonly standards: RoastStandards;
}

const ADVICE = {
  pale: 'Leave them in until they match the swatch, and keep the door shut: it lets the heat out.',
  dark: 'Take the tray out sooner. The oven goes on roasting after the dial is turned down.',
  uneven: 'When they are halfway, open the door and turn the tray.',
  blister: 'Leave them until every skin has wrinkled. Turn the tray if one row is behind.',
  collapse: 'Take them out when the first one sags. Turn the tray halfway if one row is ahead.',
};

export function judgeRoast({
  order,
  tray,
  blisterFrom,
  collapseFrom,
  standards,
}: RoastCase): Finding[] {
  const food: BrownedFood = {
    dish: 'roast',
    group: 'THE ROAST',
    kind: order.food,
    faces: [faceOf('Tray', order.food, tray)],
    target: order.browning,
    burntFrom: standards.burntFrom,
    standards,
    advice: ADVICE,
  };
  return [
    ...judgeBrowning(food),
    judgeShare(food, {
      key: 'blister',
      label: 'Blistered',
      from: blisterFrom,
      marking: standards.blister,
      advice: ADVICE.blister,
    }),
    judgeShare(food, {
      key: 'collapse',
      label: 'Collapsed',
      from: collapseFrom,
      marking: standards.collapse,
      advice: ADVICE.collapse,
    }),
  ];
}
