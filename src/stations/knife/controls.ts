import {
  type Action,
  action,
  type Controls,
  firstOf,
  type HeldTool,
  itemHotspot,
  mainIf,
} from '../../recipe/controls.ts';
import { type Command, lastOf } from '../../sim/commands.ts';
import { is } from '../../sim/items/food.ts';
import { mirroringOf } from '../../sim/items/item.ts';
import type { Scene } from '../../sim/state.ts';
import { tiltOf } from './gauge.ts';
import { bareSlices, sliceOf } from './rules/slices.ts';
import {
  ANGLE_STEPS,
  type KnifeCommand,
  knifeMove,
  type KnifeSetup,
  type KnifeState,
  POSITION_STEPS,
} from './state.ts';

/** The first is the only one on most days. */
export const jarHotspot = (index: number): string => (index === 0 ? 'jar' : `jar:${index + 1}`);

/** Where the cutlery lies in the open drawer. A press there never shuts it. */
export const JUMBLE_HOTSPOT = 'jumble';

function drawerActions({ drawerOpen, tool }: KnifeState, setup: KnifeSetup): Action[] {
  if (setup.tool !== null) return [];
  const drawer = action(
    'drawer',
    drawerOpen ? 'Shut drawer' : 'Open drawer',
    'c',
    ['drawer'],
    { type: 'knife.drawer', open: !drawerOpen },
    { prominence: mainIf(tool === null && !drawerOpen) },
  );
  const pieces = Object.entries(setup.tuning.cutlery).map(([piece, { name }], index) => {
    const id = `cutlery:${piece}`;
    return action(
      id,
      name,
      String(index + 1),
      [id],
      { type: 'knife.take', piece },
      {
        spare: true,
        whyNot: firstOf(!drawerOpen && 'The drawer is shut.'),
      },
    );
  });
  return [drawer, ...pieces];
}

function jarActions(knife: KnifeState, { jars }: KnifeSetup, whyNot?: string): Action[] {
  return jars.map(({ id: spread, name }, index) => {
    const [place, hotspots] = [`jar:${spread}`, [jarHotspot(index)]];
    if (index !== knife.jar)
      return action(
        place,
        name,
        String(index + 1),
        hotspots,
        { type: 'knife.jar', spread },
        { whyNot },
      );
    return action(
      'dip',
      'Dip',
      'd',
      hotspots,
      { type: 'knife.dip' },
      {
        place,
        brief: jars.length > 1 ? name : 'Dip',
        prominence: mainIf(knife.dipped === 0),
        whyNot,
      },
    );
  });
}

function sliceActions(knife: KnifeState, scene: Scene, whyNot?: string): Action[] {
  const { isOpen, portions } = scene.setup;
  const ordered = portions.flatMap(({ food, ids }) => (is(food, 'slice') ? ids : []));
  if (!isOpen && ordered.length < 2) return [];
  const [slices, worked] = [bareSlices(scene), sliceOf(knife, scene)];
  const next = slices[(slices.findIndex((slice) => slice === worked) + 1) % slices.length];
  const item = worked && next && next !== worked ? next.id : '';
  return [
    action(
      'nextSlice',
      'Next slice',
      'x',
      item ? [itemHotspot(item)] : [],
      { type: 'knife.slice', item },
      {
        whyNot: firstOf(whyNot, !item && 'There is no other bare slice on the plate.'),
      },
    ),
  ];
}

function bladeOf(knife: KnifeState, scene: Scene, queued: readonly Command[]): HeldTool {
  const steps = lastOf<KnifeCommand, 'knife.angle'>(queued, 'knife.angle')?.steps;
  const moved = lastOf<KnifeCommand, 'knife.move'>(queued, 'knife.move');

  return {
    name: 'blade',
    at: moved ? { x: moved.x / POSITION_STEPS, y: moved.y / POSITION_STEPS } : knife.at,
    mirrored: mirroringOf(sliceOf(knife, scene) ?? { flipped: false, turned: false }),
    gridsPerSecond: 1.1,
    // The picture draws the blade at the hand, so only a replay sees the strides.
    liftedStride: 0.1,
    tilt: tiltOf(knife, steps === undefined ? knife.angle : steps / ANGLE_STEPS),
    move: knifeMove,
    press: (_, down) => ({ type: 'knife.press', down }),
  };
}

export function controls(
  knife: KnifeState,
  setup: KnifeSetup,
  scene: Scene,
  queued: readonly Command[],
): Controls {
  const blade = bladeOf(knife, scene, queued);
  const whyNot = firstOf(
    knife.tool === null && 'Find something to spread with first.',
    knife.drawerOpen && 'Shut the drawer first.',
  );
  return {
    actions: [
      ...jarActions(knife, setup, whyNot),
      ...sliceActions(knife, scene, whyNot),
      ...drawerActions(knife, setup),
    ],
    spares: 'Take a piece',
    rummaging: knife.drawerOpen,
    tool: whyNot ? undefined : blade,
    gauge: blade.tilt,
  };
}
