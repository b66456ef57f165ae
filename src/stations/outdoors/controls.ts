import { perceiveOutdoors } from './rules/percept.ts';
import type { OutdoorsState } from './rules/state.ts';
import { action } from '../../game/action.ts';
import type { Action } from '../../game/controls.ts';

export function outdoorActions(outdoors: OutdoorsState): Action[] {
  const { windbreakUp: up, bottle } = outdoors;
  const { gustInSight, alight, failing, needsEmber, gullOverhead } = perceiveOutdoors(outdoors);
  const shelter = gustInSight ? 'main' : 'plain';
  const actions = [
    action(
      'windbreak',
      up ? 'Windbreak down' : 'Windbreak up',
      'w',
      ['windbreak'],
      { type: 'outdoors.windbreak', up: !up },
      up ? 'spare' : shelter,
    ),
    bottle?.swapTick === null &&
      action(
        'bottle',
        'Change the bottle',
        'v',
        ['bottle'],
        { type: 'outdoors.swapBottle' },
        failing ? 'main' : 'spare',
      ),
    needsEmber && action('bow', 'Draw the bow', 'z', ['drill'], { type: 'outdoors.bow' }, 'main'),
    !alight &&
      !needsEmber &&
      action('relight', 'Light the gas', 'z', ['drill'], { type: 'outdoors.light' }, 'main'),
    gullOverhead && action('shoo', 'Shoo', 'z', ['gull'], { type: 'outdoors.shoo' }, 'main'),
  ];
  return actions.filter((each) => each !== false);
}
