import {
  type Action,
  action,
  type Controls,
  dialOf,
  type HeldTool,
  itemHotspot,
  slotHotspot,
} from '../../recipe/controls.ts';
import { type Command, lastOf } from '../../sim/commands.ts';
import { placeOf } from '../../sim/grid-steps.ts';
import { is } from '../../sim/items/food.ts';
import { whyNotFlip } from '../../sim/items/handling.ts';
import { foodOf, type Item } from '../../sim/items/item.ts';
import { PLATE } from '../../sim/items/slot.ts';
import type { Scene } from '../../sim/state.ts';
import { piecesAt, piecesInHand, sideOf } from './rules/pieces.ts';
import {
  GRATE,
  GRATE_SIDES,
  type GrillCommand,
  type GrillSetup,
  type GrillState,
  hasCoals,
} from './state.ts';

const SIDE_KEYS = { left: 'a', right: 's' } as const;

const moveRake: HeldTool['move'] = (at, down) => ({ type: 'grill.rake', ...placeOf(at), down });

function fireActions(grill: GrillState): Action[] {
  const { chimney, lidOn, grease } = grill;
  if (chimney?.lightTick === null)
    return [
      action('light', 'Light the chimney', 'l', ['chimney'], { type: 'grill.light' }, 'main'),
    ];
  if (chimney?.pourTick === null) {
    return [
      action(
        'pour',
        'Pour the coals',
        'p',
        ['chimney'],
        { type: 'grill.pour' },
        chimney.caught === 1 ? 'main' : 'plain',
      ),
    ];
  }
  const urgent = lidOn || grease.flame > 0;
  const lid = action(
    'lid',
    lidOn ? 'Lid off' : 'Lid on',
    'c',
    ['grillLid'],
    { type: 'grill.lid', on: !lidOn },
    urgent ? 'main' : 'plain',
  );
  return chimney && !lidOn
    ? [lid, action('fan', 'Fan the coals', 'g', ['fan'], { type: 'grill.fan' }, 'spare')]
    : [lid];
}

/** The bottle itself goes for whatever is alight. The rules say what comes of that. */
function towelActions({ towel, grease, lidOn }: GrillState): Action[] {
  if (!towel) return [];
  const burning = towel.flame > 0;
  const at = grease.flame > 0 ? 'fat' : 'coals';
  const actions = lidOn
    ? []
    : [
        action(
          'sprayBowl',
          `Spray the ${at}`,
          'y',
          burning ? [] : ['spray'],
          { type: 'grill.spray', at },
          'spare',
        ),
      ];
  if (burning)
    return [
      ...actions,
      action(
        'towel',
        'Spray the towel',
        't',
        ['towel', 'spray'],
        { type: 'grill.spray', at: 'towel' },
        'main',
      ),
    ];
  return towel.awayTick === null
    ? [...actions, action('towel', 'Move the towel', 't', ['towel'], { type: 'grill.towel' })]
    : actions;
}

/** These work on the chosen piece, or on all. */
function tongsActions(meant: readonly Item[], piece: number | null, scene: Scene): Action[] {
  const which = piece === null ? 'all' : String(piece + 1);
  const sides = GRATE_SIDES.filter((side) => meant.some((item) => sideOf(item) !== side)).map(
    (side) =>
      action(side, `${piece === null ? 'All' : which} to the ${side}`, SIDE_KEYS[side], [], {
        type: 'grill.side',
        piece,
        side,
      }),
  );
  const item = meant.find(({ slot }) => slot === GRATE);
  if (!item) return sides;
  const shown = whyNotFlip(item, scene) ? 'hidden' : 'main';
  const poke = action('poke', 'Poke it', 'p', [], { type: 'poke', item: item.id }, 'spare');
  return [
    action('flip', `Turn ${which}`, 'f', [], { type: 'grill.flip', piece }, shown),
    ...sides,
    action('take', `Take ${which} off`, 'o', [slotHotspot(PLATE)], { type: 'grill.take', piece }),
    ...(is(foodOf(item, scene), 'flesh') ? [poke] : []),
  ];
}

function pieceActions(pieces: readonly Item[], chosen: number | null): Action[] {
  const clicks = pieces.map(({ id, slot }, piece) => {
    const [label, command]: [string, GrillCommand] =
      slot === GRATE
        ? ['Turn it, or drag it', { type: 'grill.flip', piece }]
        : ['Put it on', { type: 'grill.side', piece, side: 'left' }];
    return action(`piece:${piece}`, label, '', [itemHotspot(id)], command, 'hidden');
  });
  if (pieces.length < 2) return clicks;
  const following = (chosen ?? -1) + 1;
  const next = following < pieces.length ? following : null;
  const label = next === null ? 'Work on all' : `Work on number ${next + 1}`;
  return [
    ...clicks,
    action('choose', label, 'x', [], { type: 'grill.choose', piece: next }, 'spare'),
  ];
}

export function controls(
  grill: GrillState,
  setup: GrillSetup,
  scene: Scene,
  queued: readonly Command[],
): Controls {
  const { chimney, lidOn, rake } = grill;
  const pieces = piecesAt(setup, scene);
  const choice = lastOf<GrillCommand, 'grill.choose'>(queued, 'grill.choose');
  const chosen = pieces.find(({ id }, piece) =>
    choice ? piece === choice.piece : id === grill.chosen,
  );
  const piece = chosen ? pieces.indexOf(chosen) : null;
  const meant = chosen ? [chosen] : piecesInHand(setup, scene);
  const open = !lidOn && (!chimney || hasCoals(grill));
  const tool: HeldTool = {
    name: 'rake',
    at: rake.path.at(-1) ?? rake.at,
    hotspot: slotHotspot(GRATE),
    gridsPerSecond: 0.6,
    liftedStride: 0.04,
    move: moveRake,
    press: moveRake,
  };
  return {
    actions: [
      ...fireActions(grill),
      ...(open ? [...tongsActions(meant, piece, scene), ...pieceActions(pieces, piece)] : []),
      ...towelActions(grill),
    ],
    spares: 'Other',
    dial: chimney ? undefined : dialOf(grill, 'grill.dial', 'grillDial', queued),
    tool: open && chimney ? tool : undefined,
    chosen: chosen && [chosen.id],
  };
}
