import type { Command } from '../../sim/commands.ts';
import { sideOf } from './rules/grate.ts';
import { GRATE_SIDES, type GrillState, hasCoals, type Piece } from './rules/state.ts';
import { FULL_OUTPUT } from '../../sim/sources/source.ts';
import { action } from '../../game/action.ts';
import type { Action, Controls, Slide } from '../../game/controls.ts';

const SIDE_KEYS = { left: 'a', right: 's' } as const;

const isOnGrate = ({ place }: Piece): boolean => place === 'grate';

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
function tongsActions({ pieces }: GrillState, piece: number | null): Action[] {
  const meant = pieces.filter((_, index) => piece === null || piece === index);
  const onGrate = meant.filter(isOnGrate);
  const which = piece === null ? 'all' : String(piece + 1);
  const sides = GRATE_SIDES.filter((side) =>
    meant.some(
      (each) => each.place === 'board' || sideOf(each.at) !== side || onGrate.length === 0,
    ),
  ).map((side) =>
    action(side, `${piece === null ? 'All' : which} to the ${side}`, SIDE_KEYS[side], [], {
      type: 'grill.side',
      piece,
      side,
    }),
  );
  if (onGrate.length === 0) return sides;
  return [
    action('flip', `Turn ${which}`, 'f', [], { type: 'grill.flip', piece }, 'main'),
    ...sides,
    action('take', `Take ${which} off`, 'o', ['grillPlate'], { type: 'grill.take', piece }),
  ];
}

function pieceActions({ pieces }: GrillState, chosen: number | null): Action[] {
  const following = (chosen ?? -1) + 1;
  const next = following < pieces.length ? following : null;
  const clicks = pieces.map((each, piece) =>
    isOnGrate(each)
      ? action(
          `piece:${piece}`,
          'Turn it, or drag it',
          '',
          [`piece:${piece}`],
          { type: 'grill.flip', piece },
          'hidden',
        )
      : action(
          `piece:${piece}`,
          'Put it on',
          '',
          [`piece:${piece}`],
          { type: 'grill.side', piece, side: 'left' },
          'hidden',
        ),
  );
  const label = next === null ? 'Work on all' : `Work on number ${next + 1}`;
  return [
    ...clicks,
    action('choose', label, 'x', [], { type: 'grill.choose', piece: next }, 'spare'),
  ];
}

function slideFor(each: Piece, piece: number, chosen: number | null): Slide {
  const at = isOnGrate(each) ? each.at : null;
  return { hotspot: `piece:${piece}`, at, piece, passedOver: chosen !== null && chosen !== piece };
}

export function grillControls(grill: GrillState, queued: readonly Command[]): Controls {
  const { chimney, lidOn, pieces, rake } = grill;
  const level = queued.findLast((command) => command.type === 'grill.dial')?.level ?? grill.dial;
  const { piece: chosen } = queued.findLast((command) => command.type === 'grill.choose') ?? {
    piece: grill.chosen,
  };
  const open = !lidOn && (!chimney || hasCoals(grill));
  return {
    actions: [
      ...fireActions(grill),
      ...(open ? [...tongsActions(grill, chosen), ...pieceActions(grill, chosen)] : []),
      ...towelActions(grill),
    ],
    spares: 'Other',
    dial: chimney
      ? undefined
      : { level, min: 0, max: FULL_OUTPUT, type: 'grill.dial', hotspot: 'grillDial' },
    heldTool:
      open && chimney
        ? { type: 'grill.rake', at: rake.path.at(-1) ?? rake.at, hotspot: 'bed' }
        : undefined,
    slides: open ? pieces.map((each, piece) => slideFor(each, piece, chosen)) : [],
  };
}
