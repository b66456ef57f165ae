import { type Action, action, type Controls, firstOf, mainIf } from '../../recipe/controls.ts';
import type { Scene } from '../../sim/state.ts';
import { flamesIn, gasDemand } from './rules/gas.ts';
import { signsOf } from './rules/outdoors.ts';
import type { OutdoorsPercept, OutdoorsSetup, OutdoorsState } from './state.ts';

/** One button makes the ember and then lights the gas with it. */
function flameAction({ needsEmber, unlit }: OutdoorsPercept, scene: Scene): Action {
  const more = { place: 'flame', prominence: 'main' } as const;
  const [bow, light] = [{ type: 'outdoors.bow' }, { type: 'outdoors.light' }];
  if (needsEmber)
    return action('bow', 'Draw the bow', 'z', ['drill'], bow, { ...more, repeats: true });
  return action('relight', 'Light the gas', 'z', ['drill'], light, {
    ...more,
    whyNot: firstOf(!unlit && 'It is alight.', gasDemand(scene) === 0 && 'Turn the gas on first.'),
  });
}

export function controls(outdoors: OutdoorsState, { site }: OutdoorsSetup, scene: Scene): Controls {
  if (!site) return { actions: [] };
  const { windbreakUp: up, bottle, drill, gull } = outdoors;
  const signs = signsOf(outdoors, scene);
  const canGoOut = site.blowsOutFrom > 0 && flamesIn(scene).length > 0;
  const actions = [
    action(
      'windbreak',
      up ? 'Windbreak down' : 'Windbreak up',
      'w',
      ['windbreak'],
      { type: 'outdoors.windbreak', up: !up },
      { prominence: mainIf(!up && signs.gustInSight) },
    ),
    bottle &&
      action(
        'bottle',
        'Change bottle',
        'v',
        ['bottle'],
        { type: 'outdoors.swapBottle' },
        {
          prominence: mainIf(signs.failing),
          whyNot: firstOf(bottle.swapTick !== null && 'That is the full one.'),
        },
      ),
    (drill ?? canGoOut) && flameAction(signs, scene),
    gull &&
      action(
        'shoo',
        'Shoo',
        'z',
        ['gull'],
        { type: 'outdoors.shoo' },
        {
          prominence: 'main',
          whyNot: firstOf(!signs.gullOverhead && 'The gull is keeping its distance.'),
        },
      ),
  ];
  return { actions: actions.flatMap((each) => each || []) };
}
