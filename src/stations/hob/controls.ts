import { action } from '../../game/action.ts';
import { type Command, foodMove } from '../../sim/commands.ts';
import { isSpitting } from './rules/fat.ts';
import type { HobSetup } from './rules/setup.ts';
import { HOB_DIAL_MAX, type HobState } from './rules/state.ts';
import type { Action, Controls } from '../../game/controls.ts';

const NOTICEABLE_TILT = 0.2;
const SLOW_FALL = 1;
const SIDESTEP_GRIDS = 0.13;

function cookingActions(hob: HobState, { food, medium }: HobSetup): Action[] {
  const aside = foodMove({
    x: 0.5 + (hob.food.at.x > 0.5 ? -SIDESTEP_GRIDS : SIDESTEP_GRIDS),
    y: 0.5,
  });
  const dry = [
    action('flip', food.loose ? 'Toss' : 'Flip', 'f', ['food'], { type: 'hob.flip' }, 'main'),
    action('move', 'Move it', 'm', [], aside, isSpitting(hob) ? 'main' : 'spare'),
    ...(hob.butter ? [action('baste', 'Baste', 's', ['spoon'], { type: 'hob.baste' })] : []),
  ];
  const out = action(
    'food',
    'Take out',
    ' ',
    medium.liquid ? ['food'] : [],
    { type: 'hob.food', inside: false },
    medium.liquid ? 'main' : 'plain',
  );
  return medium.liquid ? [out] : [...dry, out];
}

function foodActions(hob: HobState, setup: HobSetup): Action[] {
  const { place, helpings, salt } = hob.food;
  const { food } = setup;
  const actions = place === 'vessel' ? cookingActions(hob, setup) : [];
  if (place === 'board' || place === 'resting') {
    const label = place === 'board' ? 'Put it in' : 'Put back';
    actions.push(
      action(
        'food',
        label,
        ' ',
        ['food'],
        { type: 'hob.food', inside: true },
        place === 'board' && hob.dial > 0 ? 'main' : 'plain',
      ),
    );
  }
  if (place === 'board' && food.helpings > 1) {
    actions.push(
      action('helpings', `Handfuls: ${helpings}`, 'h', [], {
        type: 'hob.helpings',
        count: (helpings % food.helpings) + 1,
      }),
    );
  }
  if (food.kind === 'steak' && place !== 'board') {
    actions.push(
      action('poke', 'Poke', 'p', [], { type: 'hob.poke' }, setup.hasSalt ? 'plain' : 'spare'),
    );
  }
  if (setup.hasSalt && !salt)
    actions.push(action('salt', 'Salt', 'a', ['salt'], { type: 'hob.salt' }));
  return actions;
}

function vesselActions(hob: HobState, setup: HobSetup): Action[] {
  const { lifted, lidOn, butter, source } = hob;
  // Over a source that is slow to cool, lifting is the only quick way off the heat.
  const resting = source && source.profile.fall < SLOW_FALL ? 'plain' : 'spare';
  const leans = setup.vessels[hob.vessel]!.tilt >= NOTICEABLE_TILT;
  const swaps = Object.entries(setup.vessels).flatMap(([vessel, { name }], index) =>
    vessel === hob.vessel
      ? []
      : action(
          `vessel:${vessel}`,
          `Use the ${name.toLowerCase()}`,
          String(index + 1),
          [`vessel:${vessel}`],
          { type: 'hob.swap', vessel },
          source?.refusing ? 'plain' : 'spare',
        ),
  );
  return [
    ...(setup.hasButter
      ? [
          action(
            'butter',
            butter ? 'Fresh butter' : 'Butter',
            'b',
            ['butter'],
            { type: 'hob.butter' },
            butter && butter.stage !== 'burnt' ? 'spare' : 'plain',
          ),
        ]
      : []),
    ...(setup.medium.liquid === 'water'
      ? [action('lid', lidOn ? 'Lid off' : 'Lid on', 'c', ['lid'], { type: 'hob.lid', on: !lidOn })]
      : []),
    ...(setup.glassSeconds > 0
      ? [action('glass', 'Turn the glass', 'g', ['glass'], { type: 'hob.glass' })]
      : []),
    action(
      'lift',
      lifted ? 'Pan down' : 'Lift the pan',
      'l',
      ['handle'],
      { type: 'hob.lift', up: !lifted },
      lifted ? 'main' : resting,
    ),
    action('turnPan', 'Turn the pan', 't', [], { type: 'hob.turn' }, leans ? 'plain' : 'spare'),
    ...swaps,
  ];
}

export function hobControls(hob: HobState, setup: HobSetup, queued: readonly Command[]): Controls {
  const level = queued.findLast((command) => command.type === 'hob.dial')?.level ?? hob.dial;
  return {
    actions: [...vesselActions(hob, setup), ...foodActions(hob, setup)],
    spares: 'Other',
    dial: { level, min: 0, max: HOB_DIAL_MAX, type: 'hob.dial', hotspot: 'hobDial' },
    slides:
      hob.food.place === 'vessel' && !setup.medium.liquid
        ? [{ hotspot: 'food', at: hob.food.at }]
        : [],
  };
}
