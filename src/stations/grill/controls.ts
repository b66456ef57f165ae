import {
  type Action,
  action,
  type Controls,
  dialOf,
  firstOf,
  type HeldTool,
  itemHotspot,
  mainIf,
  slotHotspot,
} from '../../recipe/controls.ts';
import { capitalised } from '../../recipe/words.ts';
import { type Command, lastOf } from '../../sim/commands.ts';
import { placeOf } from '../../sim/grid-steps.ts';
import { mayHave } from '../../sim/items/portions.ts';
import { is } from '../../sim/items/food.ts';
import { whyNotFlip } from '../../sim/items/handling.ts';
import { foodOf, type Item } from '../../sim/items/item.ts';
import { PLATE } from '../../sim/items/slot.ts';
import type { Scene } from '../../sim/state.ts';
import { LID_ON } from './rules/fire-commands.ts';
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

/** Why the grate cannot be worked on. */
function whyShut(grill: GrillState): string | undefined {
  return firstOf(
    grill.chimney && !hasCoals(grill) && 'Pour the coals in first.',
    grill.lidOn && LID_ON,
  );
}

/** One button lights the chimney and then empties it. */
function chimneyActions({ chimney, lidOn }: GrillState): Action[] {
  if (!chimney) return [];
  const place = 'chimney';
  if (chimney.lightTick === null)
    return [
      action(
        'light',
        'Light the chimney',
        'l',
        [place],
        { type: 'grill.light' },
        { place, prominence: 'main' },
      ),
    ];
  const isPoured = chimney.pourTick !== null;
  return [
    action(
      'pour',
      'Pour the coals',
      isPoured ? '' : 'p',
      [place],
      { type: 'grill.pour' },
      {
        place,
        prominence: mainIf(chimney.caught === 1),
        whyNot: firstOf(
          isPoured && 'The coals are in.',
          lidOn && LID_ON,
          chimney.caught === 0 && 'None of the coals has caught yet.',
        ),
        warning: firstOf(chimney.caught < 1 && 'Not all of the coals have caught.'),
      },
    ),
  ];
}

function fireActions(grill: GrillState): Action[] {
  const { chimney, lidOn, grease, towel } = grill;
  const lid = action(
    'lid',
    lidOn ? 'Lid off' : 'Lid on',
    'c',
    ['grillLid'],
    { type: 'grill.lid', on: !lidOn },
    {
      prominence: mainIf(lidOn || grease.flame > 0),
      spare: !chimney && !towel,
      whyNot: lidOn ? undefined : whyShut(grill),
    },
  );
  const fan = action(
    'fan',
    'Fan the coals',
    'g',
    ['fan'],
    { type: 'grill.fan' },
    { spare: true, whyNot: whyShut(grill) },
  );
  return chimney ? [lid, fan] : [lid];
}

/** The bottle itself goes for whatever is alight. The rules say what comes of that. */
function towelActions({ towel, grease, lidOn, chimney }: GrillState): Action[] {
  if (!towel) return [];
  const burning = towel.flame > 0;
  const at = grease.flame > 0 ? 'fat' : 'coals';
  const harm =
    at === 'fat' ? 'That is water, and the fat is alight.' : chimney && 'That damps the coals.';
  return [
    burning
      ? action(
          'towel',
          'Spray the towel',
          't',
          ['towel', 'spray'],
          { type: 'grill.spray', at: 'towel' },
          { prominence: 'main' },
        )
      : action(
          'towel',
          'Move the towel',
          't',
          ['towel'],
          { type: 'grill.towel' },
          {
            whyNot: firstOf(towel.awayTick !== null && 'The towel is out of the way.'),
          },
        ),
    action(
      'sprayBowl',
      `Spray the ${at}`,
      'y',
      burning ? [] : ['spray'],
      { type: 'grill.spray', at },
      {
        spare: true,
        whyNot: firstOf(lidOn && LID_ON),
        warning: firstOf(harm),
      },
    ),
  ];
}

/** These work on the chosen piece, or on all. */
function tongsActions(
  meant: readonly Item[],
  piece: number | null,
  shut: string | undefined,
  scene: Scene,
): Action[] {
  const which = piece === null ? 'all' : String(piece + 1);
  const item = meant.find(({ slot }) => slot === GRATE);
  const whyNot = firstOf(shut, !item && 'That is not on the grate.');
  const sides = GRATE_SIDES.map((side) =>
    action(
      side,
      `${capitalised(which)} to the ${side}`,
      SIDE_KEYS[side],
      [],
      { type: 'grill.side', piece, side },
      {
        whyNot: firstOf(
          shut,
          meant.every((each) => sideOf(each) === side) && `That is on the ${side} already.`,
        ),
      },
    ),
  );
  const poke = action(
    'poke',
    'Poke it',
    'p',
    [],
    { type: 'poke', item: item?.id ?? '' },
    {
      spare: true,
      whyNot: firstOf(
        whyNot,
        item && !is(foodOf(item, scene), 'flesh') && 'That would tell you nothing.',
      ),
    },
  );
  return [
    ...sides,
    action(
      'flip',
      `Turn ${which}`,
      'f',
      [],
      { type: 'grill.flip', piece },
      {
        prominence: 'main',
        whyNot: firstOf(whyNot, item && whyNotFlip(item, scene)),
      },
    ),
    action(
      'take',
      `Take ${which} off`,
      'o',
      [slotHotspot(PLATE)],
      { type: 'grill.take', piece },
      { whyNot },
    ),
    ...(mayHave(scene.setup, (food) => is(food, 'flesh')) ? [poke] : []),
  ];
}

function clickActions(pieces: readonly Item[]): Action[] {
  return pieces.map(({ id, slot }, piece) => {
    const [label, command]: [string, GrillCommand] =
      slot === GRATE
        ? ['Turn it, or drag it', { type: 'grill.flip', piece }]
        : ['Put it on', { type: 'grill.side', piece, side: 'left' }];
    return action(`piece:${piece}`, label, '', [itemHotspot(id)], command, {
      prominence: 'hidden',
    });
  });
}

function chooseActions(
  pieces: readonly Item[],
  chosen: number | null,
  shut: string | undefined,
  scene: Scene,
): Action[] {
  const { isOpen, portions } = scene.setup;
  if (!isOpen && portions.flatMap(({ ids }) => ids).length < 2) return [];
  const following = (chosen ?? -1) + 1;
  const next = following < pieces.length ? following : null;
  const label = next === null ? 'Work on all' : `Work on number ${next + 1}`;
  return [
    action(
      'choose',
      label,
      'x',
      [],
      { type: 'grill.choose', piece: next },
      {
        spare: true,
        cycles: true,
        whyNot: firstOf(shut, pieces.length < 2 && 'There is only one piece here.'),
      },
    ),
  ];
}

export function controls(
  grill: GrillState,
  setup: GrillSetup,
  scene: Scene,
  queued: readonly Command[],
): Controls {
  const { chimney, rake } = grill;
  const pieces = piecesAt(setup, scene);
  const choice = lastOf<GrillCommand, 'grill.choose'>(queued, 'grill.choose');
  const chosen = pieces.find(({ id }, piece) =>
    choice ? piece === choice.piece : id === grill.chosen,
  );
  const piece = chosen ? pieces.indexOf(chosen) : null;
  const meant = chosen ? [chosen] : piecesInHand(setup, scene);
  const shut = whyShut(grill);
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
      ...chimneyActions(grill),
      ...tongsActions(meant, piece, shut, scene),
      ...fireActions(grill),
      ...towelActions(grill),
      ...chooseActions(pieces, piece, shut, scene),
      ...(shut ? [] : clickActions(pieces)),
    ],
    dial: chimney ? undefined : dialOf(grill, 'grill.dial', 'grillDial', queued),
    tool: !shut && chimney ? tool : undefined,
    chosen: chosen && [chosen.id],
  };
}
