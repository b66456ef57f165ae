import { explainNode, type Explanation } from '../../fire/core.ts';
import { ZERO_CELSIUS } from '../../heat/core.ts';
import type { Task } from '../../recipe/recipe.ts';
import { judgeCooking } from '../../scoring/cooking.ts';
import { faultMap, meanOf } from '../../scoring/face.ts';
import { type Finding, percent } from '../../scoring/finding.ts';
import type { Marking } from '../../scoring/scorecard.ts';
import { piecesOf, type Served } from '../../scoring/served.ts';
import { asShare, mishap, tally } from '../../scoring/tally.ts';
import { GREASE, TOWEL } from './rules/fire-network.ts';
import type { Grilling, GrillSetup, GrillState } from './state.ts';

const FIRE = 'THE FIRE';

const ADVICE = {
  pale: 'Sear it longer over the fierce side, until both sides match the swatch.',
  dark: 'Move it to the cool side as soon as it matches the swatch.',
  uneven: 'Turn every piece often, and move each one away as it is ready.',
  char: 'Do not finish it over the fire. Sear, then move it to the cool side.',
  under: 'Leave it on the cool side, under the lid, until the juice turns golden.',
  over: 'Lift the lid more often, and take it off when the juice has just turned golden.',
};

/** A middle that is ordered by name is told by a poke. */
const CORE_ADVICE = {
  ...ADVICE,
  under: 'Leave it longer on the cool side, under the lid, and poke it now and then.',
  over: 'Lift the lid and poke it more often. It goes on cooking on the plate.',
};

export function judge(task: Task<Grilling>, served: Served, { tuning }: GrillSetup): Finding[] {
  const advice = task.wanted.core === undefined ? ADVICE : CORE_ADVICE;
  const manner = { dish: 'grill', group: 'THE GRILL', standards: tuning.standards, advice };
  return judgeCooking(task, manner, served);
}

function flareUps(flares: number, marking: Marking): Finding[] {
  return mishap({
    key: 'bench.flares',
    label: 'Flare-ups',
    value: flares,
    marking,
    measured: String(flares),
    target: 'none',
    advice: 'Fat spits before it catches. Move that piece to the cool side when it does.',
    fault: 'grill.flared',
  });
}

/** Over every side of whatever has been on the grate. */
function ash(served: Served, marking: Marking): Finding[] {
  const sides = served.setup.portions
    .flatMap((portion) => piecesOf(portion, served))
    .flatMap((piece) =>
      piece.stains('ash').filter(({ isStained }) => isStained || piece.item.cooked['grill']),
    );
  return mishap({
    key: 'bench.ash',
    label: 'Ash',
    ...asShare(meanOf(sides.map(({ amounts }) => amounts)), marking),
    target: 'none',
    advice: 'Put the windbreak up, or the lid on, before a gust arrives.',
    fault: 'grill.ash',
    maps: sides.map(({ face, amounts }) => faultMap(face, amounts, Number)),
  });
}

/** The judge quotes the fire network's own account of what caught, and why. */
function factsOf(explanation: Explanation | null): Record<string, string> {
  if (!explanation) return {};
  const { source, sent, watts, ignition } = explanation;
  return {
    source,
    sent: `${sent.toFixed(0)} W`,
    arrived: `${watts.toFixed(0)} W`,
    ignition: `${(ignition - ZERO_CELSIUS).toFixed(0)} °C`,
  };
}

function fatFire({ fire, towel, waterOnFat }: GrillState, { tuning }: GrillSetup): Finding[] {
  if (!towel) return [];
  const [fatCaught, towelCaught] = [explainNode(fire, GREASE), explainNode(fire, TOWEL)];
  const water = tally({
    key: 'fire.water',
    role: 'technique',
    label: 'Water on fat',
    group: FIRE,
    value: waterOnFat,
    marking: tuning.standards.water,
    measured: waterOnFat === 0 ? 'none' : `× ${waterOnFat}`,
    target: 'none',
    advice: 'Water throws burning fat about. Put the lid on it.',
    fault: 'fire.water',
    praise: fatCaught ? 'fire.handled' : 'fire.avoided',
    facts: factsOf(fatCaught),
  });
  const cloth = tally({
    key: 'fire.towel',
    role: 'technique',
    label: 'Tea towel',
    group: FIRE,
    value: 1 - towel.left,
    marking: tuning.standards.towel,
    measured: towelCaught ? `${percent(1 - towel.left)} burnt` : 'whole',
    target: 'whole',
    advice: 'Move the towel before anything is alight. If it catches, spray it.',
    fault: towelCaught ? 'fire.towel' : undefined,
    facts: factsOf(towelCaught),
  });
  return [water, cloth];
}

export function inspect(served: Served, setup: GrillSetup, grill: GrillState): Finding[] {
  const { standards } = setup.tuning;
  return [
    ...flareUps(grill.flares, standards.flares),
    ...ash(served, standards.ash),
    ...fatFire(grill, setup),
  ];
}
