// What the probes say of a film: how much of it has set, and how far it reaches.
import { cellMiddle, type Picture } from '../../../../engine/fields/summary.ts';
import { GLANCE_CELLS_ACROSS } from '../../../../engine/fields/layout.ts';
import { type Outline, type Point, roundCorners } from '../../../../engine/math/geometry.ts';
import { toStep } from '../../../../engine/math/scalar.ts';
import { remeasure } from '../../../../sim/items/becoming.ts';
import type { Film } from '../../../../sim/items/food.ts';
import { foodOf, type Item } from '../../../../sim/items/item.ts';
import { filmOn, noted, setNote, yolkSet } from '../../../../sim/items/liquid.ts';
import { itemsLyingIn } from '../../../../sim/items/slot.ts';
import { SIGN_STEP } from '../../../../sim/percept.ts';
import { pictureIn, type Readings, summaryIn, type Watch } from '../../../../sim/readings.ts';
import type { Scene } from '../../../../sim/state.ts';
import { isPan, slotOf } from '../burners.ts';
import type { HobSetup, HobState } from '../state.ts';
import { type PanTool, workIn } from './hand.ts';

export interface FilmPercept {
  readonly makes: Film['makes'];
  /** What the hand can work it with. */
  readonly tool: PanTool | null;
  /** How far it has gone from wet to set, by its shine, its clearness or its bubbles, 0..1. */
  readonly set: number;
  /** How far a yolk has lost its wobble, 0..1. */
  readonly yolk: number;
}

const HALF_CELL = 0.5 / GLANCE_CELLS_ACROSS;

export function filmWatches({ kitchen }: Scene): Watch[] {
  return kitchen.items.flatMap((item): Watch[] => {
    const surface = filmOn(item);
    if (surface === undefined) return [];
    return [
      { surface, field: 'depth', onShow: isPan(item.slot) },
      { surface, field: 'firm', onShow: false },
    ];
  });
}

/** The octagon round the cells that it covers, with its corners rounded. Null if it covers none. */
function outlineOf(depths: Picture, thinnest: number): Outline | null {
  const cells = depths.flatMap((depth, cell) => ((depth ?? 0) > thinnest ? cellMiddle(cell) : []));
  if (cells.length === 0) return null;
  const reach = (x: number, y: number): number =>
    Math.max(...cells.map((cell) => x * cell.x + y * cell.y)) + HALF_CELL;
  const corners = (
    [
      [1, 1],
      [-1, 1],
      [-1, -1],
      [1, -1],
    ] as const
  ).flatMap(([x, y]): Point[] => {
    const [across, up, slant] = [reach(x, 0), reach(0, y), reach(x, y)];
    const pair = [
      { x: x * across, y: y * (slant - across) },
      { x: x * (slant - up), y: y * up },
    ];
    return x === y ? pair : pair.toReversed();
  });
  return roundCorners(corners, 1);
}

function takeShape(item: Item, depths: Picture, thinnest: number, scene: Scene): void {
  const outlines = [outlineOf(depths, thinnest)].filter((outline) => outline !== null);
  const isNew = JSON.stringify(outlines) !== JSON.stringify(item.own?.outlines);
  if (outlines.length > 0 && isNew) remeasure(item, { outlines }, scene);
}

export function senseFilms({ tuning }: HobSetup, readings: Readings, scene: Scene): void {
  for (const item of scene.kitchen.items) {
    const film = filmOn(item);
    if (film === undefined) continue;
    const [depth, firm] = [summaryIn(readings, film, 'depth'), summaryIn(readings, film, 'firm')];
    if (depth && firm && depth.mean > 0) setNote(item, 'set', firm.mean / depth.mean);
    const depths = pictureIn(readings, film, 'depth');
    if (depths) takeShape(item, depths, 2 * tuning.film.thinnest, scene);
  }
}

export function perceiveFilm(hob: HobState, scene: Scene): FilmPercept | null {
  const liquids = itemsLyingIn(slotOf(hob), scene).filter((item) => foodOf(item, scene).film);
  const [item] = liquids.toSorted((first, second) => noted(first, 'set') - noted(second, 'set'));
  if (!item) return null;
  const { makes } = foodOf(item, scene).film!;
  return {
    makes,
    tool: workIn(hob, scene)?.tool ?? null,
    // Rounded down, so that no sign is given before it is true.
    set: toStep(Math.max(0, noted(item, 'set') - SIGN_STEP / 2), SIGN_STEP),
    yolk: makes === 'egg' ? toStep(yolkSet(item.inside.peaks), SIGN_STEP) : 0,
  };
}
