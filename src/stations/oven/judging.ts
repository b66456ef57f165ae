import type { Task } from '../../recipe/recipe.ts';
import { judgeShare } from '../../scoring/browning.ts';
import {
  brownedOf,
  type Doneness,
  judgeCooking,
  type Manner,
  type MiddleAdvice,
} from '../../scoring/cooking.ts';
import type { Finding } from '../../scoring/finding.ts';
import { judgeWarmth } from '../../scoring/plate.ts';
import { FULL_MARKS } from '../../scoring/scorecard.ts';
import { furthestFrom, piecesOf, type Served } from '../../scoring/served.ts';
import { browningOf, type Item } from '../../sim/items/item.ts';
import { turningFault } from '../../sim/items/turning.ts';
import { stationIn } from '../../sim/station.ts';
import { ADVICE } from './advice.ts';
import { hadTopHeat, secondsInside, secondsOf } from './history.ts';
import { cheeseOn, isMelting, judgeMelt } from './melt.ts';
import { RULES } from './rules.ts';
import type { OvenSetup } from './state.ts';

/** Loading and turning the tray keep the door open for less than this, and less than this share of the time. */
const OPEN_DOOR = { seconds: 6, share: 0.3 };
const LONG_COAST_SECONDS = 2.5;
/** Warming that adds more browning than this has been too hot. */
const WARMING_BROWNS = 0.05;

/** What kept the heat from it, if anything did. */
function wantOfHeat(item: Item): string | null {
  const open = secondsOf(item, 'open');
  if (!('roast' in item.cooked)) return ADVICE.unroasted;
  const isLong = open > Math.max(OPEN_DOOR.seconds, OPEN_DOOR.share * secondsInside(item));
  return isLong ? ADVICE.doorOpen : null;
}

function wasCool(item: Item): boolean {
  return secondsOf(item, 'cool') > secondsOf(item, 'roasting');
}

function adviceOn(
  item: Item,
  ordered: number | undefined,
  leeway: number,
): Manner['advice'] & MiddleAdvice & { blister: string } {
  const miss = browningOf(item) - (ordered ?? Infinity);
  const pale = wantOfHeat(item) ?? ADVICE[wasCool(item) ? 'tooLow' : 'pale'];
  const dark = ADVICE[secondsOf(item, 'coasting') > LONG_COAST_SECONDS ? 'coasted' : 'dark'];
  const turning = turningFault(item, 'roast');
  const isPale = ordered !== undefined && miss < -leeway;
  // Pale food is patchy because some of it is still drying.
  const turnedWell = isPale ? pale : ADVICE.turnedTooLittle;
  const uneven = turning ? ADVICE[turning] : turnedWell;
  const isColourRight = ordered !== undefined && miss <= leeway;
  return {
    pale,
    dark,
    uneven,
    char: miss > leeway ? dark : uneven,
    blister: isPale ? pale : uneven,
    under: wantOfHeat(item) ?? (isPale ? pale : ADVICE.under),
    over: isColourRight && !wasCool(item) ? ADVICE.slowToBrown : ADVICE.over,
  };
}

export function judge(
  task: Task<Doneness>,
  served: Served,
  { tuning: { standards } }: OvenSetup,
): Finding[] {
  const { skin } = task.portion.food;
  const { browning } = task.wanted;
  const { item } = furthestFrom(browning ?? 0, task.portion, served);
  const advice = adviceOn(item, browning, standards.colour.full);
  const manner = { dish: 'roast', group: 'THE ROAST', standards, advice };
  if (isMelting(task)) {
    const pale = wantOfHeat(item) ?? ADVICE[wasCool(item) ? 'tooLow' : 'pale'];
    return judgeMelt(task, { pale, dark: advice.dark }, standards, served);
  }
  if (task.inStack === 'base') {
    const warmth = judgeWarmth([task.portion], served).map((finding) => ({
      ...finding,
      advice: wantOfHeat(item) ?? ADVICE.unwarmed,
      // Its praise is for a whole plate.
      remark: finding.criterion.score < FULL_MARKS ? finding.remark : null,
    }));
    return [...warmth, ...judgeCooking(task, manner, served)];
  }
  if (!skin || !task.isLast || browning === undefined) return judgeCooking(task, manner, served);
  const food = brownedOf(task, manner, served);
  return [
    ...judgeCooking(
      task,
      { ...manner, burntFrom: standards.burntFrom, standards: { ...standards, char: undefined } },
      served,
    ),
    judgeShare(food, {
      key: 'blister',
      label: 'Blistered',
      from: skin.blisterFrom - standards.blisterBand,
      band: standards.blisterBand,
      marking: standards.blister,
      advice: advice.blister,
    }),
    judgeShare(food, {
      key: 'collapse',
      label: 'Collapsed',
      from: skin.collapseFrom,
      band: standards.band,
      marking: standards.collapse,
      advice: advice.char,
    }),
  ];
}

/** Another station is not to blame for colour that was added while its food was only to be warmed. */
export function blame(
  { role, criterion }: Finding,
  { portion, wanted, verb }: Task<Doneness>,
  served: Served,
): string | undefined {
  const { warmed } = stationIn(RULES.id, served).setup as OvenSetup;
  const [topped] = piecesOf(portion, served).filter(({ item }) => cheeseOn(item, served));
  if (topped && verb !== 'roast' && ['colour', 'evenness', 'texture'].includes(role)) {
    const { item } = topped;
    if ((item.cooked['roast']?.browning ?? 0) <= WARMING_BROWNS) return undefined;
    return ADVICE[hadTopHeat(item) ? 'bareEdges' : 'noTopHeat'];
  }
  if (verb === 'roast' || (role !== 'colour' && !criterion.key.endsWith('.char'))) return undefined;
  if (!warmed.includes(portion.name)) return undefined;
  const isBrowned = piecesOf(portion, served).some(({ item }) => {
    const added = item.cooked['roast']?.browning ?? 0;
    const excess = browningOf(item) - (wanted.browning ?? Infinity);
    return excess > 0 && added > Math.max(WARMING_BROWNS, excess / 2);
  });
  return isBrowned ? ADVICE.browned : undefined;
}
