import type { Task } from '../../recipe/recipe.ts';
import { judgeShare } from '../../scoring/browning.ts';
import { brownedOf, type Doneness, judgeCooking } from '../../scoring/cooking.ts';
import type { Finding } from '../../scoring/finding.ts';
import { judgeWarmth } from '../../scoring/plate.ts';
import type { Served } from '../../scoring/served.ts';
import type { OvenSetup } from './state.ts';

const ADVICE = {
  pale: 'Leave it in until it matches the swatch, and keep the door shut: it lets the heat out.',
  dark: 'Take the tray out sooner. The oven goes on roasting after the dial is turned down.',
  uneven: 'When it is halfway, open the door and turn the tray.',
  char: 'Take the tray out at the first grey wisp, and turn it halfway.',
  under: 'Finish it with the dial at 3, which cooks the inside and browns nothing.',
  over: 'Heat the oven first, so that it browns before the middle is done.',
  blister: 'Leave them until every skin has wrinkled. Turn the tray if one row is behind.',
  collapse: 'Take them out when the first one sags. Turn the tray halfway if one row is ahead.',
};

export function judge(
  task: Task<Doneness>,
  served: Served,
  { tuning: { standards } }: OvenSetup,
): Finding[] {
  const { skin } = task.portion.food;
  const manner = { dish: 'roast', group: 'THE ROAST', standards, advice: ADVICE };
  if (task.inStack === 'base')
    return [...judgeWarmth([task.portion], served), ...judgeCooking(task, manner, served)];
  if (!skin || !task.isLast || task.wanted.browning === undefined)
    return judgeCooking(task, manner, served);
  const food = brownedOf(task, manner, served);
  return [
    ...judgeCooking(
      task,
      { ...manner, burntFrom: standards.burntFrom, standards: { ...standards, char: undefined } },
      served,
    ),
    judgeShare(food, {
      key: 'blister',
      label: 'Blistered',
      from: skin.blisterFrom,
      marking: standards.blister,
      advice: ADVICE.blister,
    }),
    judgeShare(food, {
      key: 'collapse',
      label: 'Collapsed',
      from: skin.collapseFrom,
      marking: standards.collapse,
      advice: ADVICE.collapse,
    }),
  ];
}
