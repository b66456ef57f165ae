import { explainNode, type Explanation } from '../../fire/core.ts';
import { ZERO_CELSIUS } from '../../heat/core.ts';
import type { Task } from '../../recipe/recipe.ts';
import { judgeCooking } from '../../scoring/cooking.ts';
import { faultMap, meanOf } from '../../scoring/face.ts';
import { type Finding, percent } from '../../scoring/finding.ts';
import type { Marking } from '../../scoring/scorecard.ts';
import { type Piece, piecesOf, type Served } from '../../scoring/served.ts';
import { asShare, mishap, tally } from '../../scoring/tally.ts';
import { ADVICE } from './advice.ts';
import { adviceOn, adviceOnSoot } from './causes.ts';
import { GREASE, TOWEL } from './rules/fire-network.ts';
import { isSooted } from './rules/soot.ts';
import type { Grilling, GrillSetup, GrillState } from './state.ts';

const FIRE = 'THE FIRE';

export function judge(task: Task<Grilling>, served: Served, setup: GrillSetup): Finding[] {
  const advice = adviceOn(piecesOf(task.portion, served), task.wanted, setup);
  const manner = { dish: 'grill', group: 'THE GRILL', standards: setup.tuning.standards, advice };
  return judgeCooking(task, manner, served);
}

function piecesIn(served: Served): Piece[] {
  return served.setup.portions.flatMap((portion) => piecesOf(portion, served));
}

function flareUps(flares: number, marking: Marking): Finding[] {
  return mishap({
    key: 'bench.flares',
    label: 'Flare-ups',
    value: flares,
    marking,
    measured: String(flares),
    target: 'none',
    advice: ADVICE.flares,
    fault: 'grill.flared',
  });
}

/** Over every side of whatever has been on the grate. */
function ash(served: Served, marking: Marking): Finding[] {
  const sides = piecesIn(served).flatMap((piece) =>
    piece.stains('ash').filter(({ isStained }) => isStained || piece.item.cooked['grill']),
  );
  return mishap({
    key: 'bench.ash',
    label: 'Ash',
    ...asShare(meanOf(sides.map(({ amounts }) => amounts)), marking),
    target: 'none',
    advice: ADVICE.ash,
    fault: 'grill.ash',
    maps: sides.map(({ face, amounts }) => faultMap(face, amounts, Number)),
  });
}

/** Food that is black with it is not what was ordered. Bitterness on any other is not the grill's doing. */
function soot(served: Served, marking: Marking): Finding[] {
  const pieces = piecesIn(served).filter(({ item }) => isSooted(item));
  const sides = pieces.flatMap((piece) => piece.stains('bitterness'));
  return mishap({
    key: 'grill.soot',
    role: 'presence',
    label: 'Soot',
    ...asShare(meanOf(sides.map(({ amounts }) => amounts)), marking),
    target: 'none',
    advice: adviceOnSoot(pieces.map(({ item }) => item)),
    fault: 'grill.soot',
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

function fatFire(grill: GrillState, { tuning }: GrillSetup): Finding[] {
  const { fire, grease, towel, waterOnFat } = grill;
  if (!towel) return [];
  const [fatCaught, towelCaught] = [explainNode(fire, GREASE), explainNode(fire, TOWEL)];
  const risk = fatCaught ? 1 : grease.warmth;
  const water = tally({
    key: 'fire.water',
    role: 'technique',
    label: 'Water on fat',
    group: FIRE,
    value: waterOnFat,
    risk,
    marking: tuning.standards.water,
    measured: waterOnFat === 0 ? 'none' : `× ${waterOnFat}`,
    target: 'none',
    advice: ADVICE.water,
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
    risk,
    marking: tuning.standards.towel,
    measured: towelCaught ? `${percent(1 - towel.left)} burnt` : 'whole',
    target: 'whole',
    advice: ADVICE.towel,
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
    ...soot(served, standards.soot),
    ...fatFire(grill, setup),
  ];
}
