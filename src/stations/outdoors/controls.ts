import { action, type Controls } from '../../recipe/controls.ts';
import type { Scene } from '../../sim/state.ts';
import { signsOf } from './rules/outdoors.ts';
import type { OutdoorsSetup, OutdoorsState } from './state.ts';

export function controls(outdoors: OutdoorsState, { site }: OutdoorsSetup, scene: Scene): Controls {
  if (!site) return { actions: [] };
  const { windbreakUp: up, bottle } = outdoors;
  const { gustInSight, unlit, failing, needsEmber, gullOverhead } = signsOf(outdoors, scene);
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
    needsEmber && {
      ...action('bow', 'Draw the bow', 'z', ['drill'], { type: 'outdoors.bow' }, 'main'),
      repeats: true,
    },
    unlit && action('relight', 'Light the gas', 'z', ['drill'], { type: 'outdoors.light' }, 'main'),
    gullOverhead && action('shoo', 'Shoo', 'z', ['gull'], { type: 'outdoors.shoo' }, 'main'),
  ];
  return { actions: actions.filter((each) => each !== false) };
}
