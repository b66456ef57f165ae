import type { Prompt } from '../../../prompts/prompt.ts';
import { isUnderWay } from '../../../sim/clock.ts';
import { seenOf } from '../../../sim/percept.ts';
import { jarHotspot } from '../controls.ts';
import { amidMost, type Cell, cellsOf, looksBare, rindlessSpot } from '../glances.ts';
import { thickestAt, thicknessLeftAt, toolOf, yieldAngleOf } from '../rules/blade.ts';
import { whyNotLay } from '../rules/coats.ts';
import { RULES } from '../rules/rules.ts';
import { type Setting, settingFor } from '../settings.ts';
import { orderOf } from '../spreads.ts';
import { DIP_TICKS, type Jar, SCRAPE_ANGLE } from '../state.ts';
import { FIND_ANOTHER } from './drawer.ts';
import { onSlice, strokeAt, tiltPrompt, type Work } from './work.ts';

const LOOKS_COVERED = 0.9;
/** A coat is plainly wrong when it is this many times too thick or too thin. */
const PLAINLY_WRONG = 1.8;
/** A blade is left as it is if it is this near to the named angle, or to leaving the order. */
const NEAR_ANGLE = 0.025;
const NEAR_THICKNESS = 1.25;
/** The mark creeps up as the toast cools, so "just past" leaves it some room. */
const PAST_THE_MARK = 0.05;
const LOW_LOAD = 0.3;

type Wanting = 'cover' | 'less' | 'more' | 'rind';

/** With the thickness that this step orders. */
function jarOf({ task, setup }: Work): Jar {
  const { with: id, thickness } = orderOf(task.wanted);
  return { ...setup.jars.find((jar) => jar.id === id)!, thickness };
}

const leftAt = (angle: number, { setup }: Work): number =>
  thicknessLeftAt(angle, setup.tuning.handling);

/** Whether all that will flow is too thin to cover it. Dragging still lays some, at the crumb's cost. */
function isTooCold(work: Work): boolean {
  const { knife } = work;
  return leftAt(knife.yieldAngle + PAST_THE_MARK, work) * PLAINLY_WRONG < jarOf(work).thickness;
}

function settingIn(work: Work): Setting {
  const named = settingFor(jarOf(work).thickness);
  const flowing = work.knife.yieldAngle + PAST_THE_MARK;
  return named.angle >= flowing || isTooCold(work)
    ? named
    : { words: 'just past the yellow mark', angle: flowing };
}

/** What the slice plainly lacks, that a blade could still give it. */
function wantingOn(work: Work): Wanting | null {
  const { slice, knife } = work;
  const { id, thickness, soak } = jarOf(work);
  const look = knife.show.coats.find(({ seed, of }) => seed === slice.seed && of === id);
  if (!look || look.covered < LOOKS_COVERED) return 'cover';
  if (look.thickness > PLAINLY_WRONG * thickness + soak) return 'less';
  if (look.thickness * PLAINLY_WRONG < thickness && !isTooCold(work)) return 'more';
  return look.lacksRind ? 'rind' : null;
}

/** A spread that the cook has begun and then left does not hold up a later step. */
export function isSpread(work: Work): boolean {
  const { slice, task, knife, setup, scene } = work;
  const jar = jarOf(work);
  const hasNext = scene.setup.recipe.tasks.at(-1)!.step > task.step;
  const hasLeft = scene.kitchen.focus !== RULES.id || setup.jars[knife.jar]?.id !== jar.id;
  if (hasNext && hasLeft && slice.coats.some(({ of }) => of === jar.id)) return true;
  return wantingOn(work) === null || whyNotLay(jar, slice, scene) !== null;
}

function needsHotToast(work: Work): boolean {
  const { knife, setup, scene } = work;
  const jar = jarOf(work);
  const kelvin = { spread: jar.startKelvin, toast: scene.kitchen.env.ambientKelvin };
  const angle = yieldAngleOf(jar, kelvin, toolOf(knife, setup)!, setup.tuning.handling);
  return thickestAt(angle, setup.tuning) < jar.thickness;
}

function dipPrompt(work: Work, wanting: Wanting | null): Prompt | null {
  const { knife, setup, scene } = work;
  const { id, name } = jarOf(work);
  const index = setup.jars.findIndex((jar) => jar.id === id);
  const hotspot = jarHotspot(index);
  if (index !== knife.jar || !knife.smeared) {
    const where = setup.jars.length > 1 ? ` in the ${name.toLowerCase()}` : '';
    const hurry = needsHotToast(work) && knife.yieldAngle < settingFor(0).angle;
    return { text: `${hurry ? 'Quick, while it is hot: dip' : 'Dip'} the knife${where}`, hotspot };
  }
  if (knife.down || isUnderWay(knife.dipTick, DIP_TICKS, scene.kitchen.tick)) return null;
  if (wanting === 'rind')
    return knife.rind.onBlade === 0 ? { text: 'Dip for more rind', hotspot } : null;
  return wanting !== 'less' && knife.load < LOW_LOAD
    ? { text: 'Dip again for more', hotspot }
    : null;
}

function anglePrompt(work: Work): Prompt | null {
  const { knife } = work;
  const { thickness, runniness, film } = jarOf(work);
  const setting = settingIn(work);
  if (knife.angle > SCRAPE_ANGLE) return tiltPrompt(work, 'That scrapes', setting);
  if (knife.angle < knife.yieldAngle && !isTooCold(work))
    return tiltPrompt(work, 'It drags', setting);
  const left = leftAt(knife.angle, work);
  const runs = runniness > 0 && left > film;
  const isNear = Math.max(left / thickness, thickness / left) <= NEAR_THICKNESS && !runs;
  const isFlatter = knife.angle < setting.angle;
  // Flowing, and leaving too little already: steeper would be no better.
  if (isNear || (isFlatter && left < thickness)) return null;
  if (Math.abs(knife.angle - setting.angle) <= NEAR_ANGLE) return null;
  if (!isFlatter) return tiltPrompt(work, 'That leaves too little', setting);
  return tiltPrompt(work, runs ? 'That much will run' : 'That leaves too much', setting);
}

function strokePrompt(work: Work, wanting: Wanting | null): Prompt {
  const { slice, knife } = work;
  const { id, thickness } = jarOf(work);
  const across = (text: string, isWanting: (cell: Cell) => boolean): Prompt =>
    onSlice(slice, text, {
      does: 'tool',
      path: (percept) =>
        strokeAt(amidMost(cellsOf(seenOf(RULES, percept).picture).filter(isWanting)), knife.at),
    });
  const isBare = (cell: Cell): boolean => looksBare(cell, thickness);
  if (wanting === 'less')
    return across('Stroke over the thick parts', ({ value }) => value > PLAINLY_WRONG * thickness);
  if (wanting === 'more')
    return across('Stroke over the thin parts', ({ value }) => value * PLAINLY_WRONG < thickness);
  if (wanting === 'rind') {
    return onSlice(slice, 'Dab wherever there is no rind. A tap is enough', {
      does: 'tool',
      path(percept) {
        const { picture, rind } = seenOf(RULES, percept);
        return [rindlessSpot(cellsOf(picture), rind, 0) ?? []].flat();
      },
    });
  }
  if (isTooCold(work)) return across('It has gone cold, and will tear. Cover it anyway', isBare);
  return slice.coats.some(({ of }) => of === id)
    ? across('Cover it, right out to the crust', isBare)
    : across('Draw the blade across it', isBare);
}

export function spreadPrompt(work: Work): Prompt {
  const { knife, setup } = work;
  const wanting = wantingOn(work);
  if (setup.tool === null && knife.cutAngle < settingIn(work).angle) return FIND_ANOTHER;
  return dipPrompt(work, wanting) ?? anglePrompt(work) ?? strokePrompt(work, wanting);
}
