// What to run. The command line's flags and the page's parameters have the same names, and are read here.
import { MAX_SURFACES } from '../src/engine/fields/layout.ts';
import { KERNEL_NAMES } from '../src/engine/fields/ops.ts';
import { InputError, quote } from '../src/formats/text/input-error.ts';
import { CLOSING_TICK } from '../src/game/cook-run.ts';
import { sectionsIn } from './results/measurements.ts';
import type { Result } from './results/result.ts';
import type { Section, Settings } from './section.ts';
import { BRUSH_SECTION } from './sections/brush.ts';
import { DAYS_SECTION } from './sections/days.ts';
import { FIRE_SECTION } from './sections/fire.ts';
import { FRAMES_SECTION } from './sections/frames.ts';
import { HEAT_SECTION } from './sections/heat.ts';
import { KERNELS_SECTION } from './sections/kernels.ts';
import { MIRROR_SECTION } from './sections/mirror.ts';
import { MORNING_SECTION } from './sections/morning.ts';
import { PARITY_SECTION } from './sections/parity.ts';
import { PEER_SECTION } from './sections/peer.ts';
import { SWEEP_SECTION } from './sections/sweep.ts';
import { VERDICT_SECTION } from './sections/verdict.ts';

/** A section listed here appears in the page, the JSON, the Markdown and `--only`. */
export const SECTIONS: readonly Section[] = [
  VERDICT_SECTION,
  PARITY_SECTION,
  KERNELS_SECTION,
  BRUSH_SECTION,
  PEER_SECTION,
  SWEEP_SECTION,
  DAYS_SECTION,
  MIRROR_SECTION,
  MORNING_SECTION,
  FRAMES_SECTION,
  HEAT_SECTION,
  FIRE_SECTION,
];

export const QUICK: Settings = {
  slices: [1, 16],
  kernels: KERNEL_NAMES,
  rounds: 3,
  sampleMs: 10,
  longRounds: 2,
  mostDayTicks: 90,
  everyDay: false,
};
export const FULL: Settings = {
  slices: [1, 16, 256, 1024],
  kernels: KERNEL_NAMES,
  rounds: 5,
  sampleMs: 30,
  longRounds: 3,
  mostDayTicks: 600,
  everyDay: true,
};

/** All of them race at once, and a result holds only so many rows. */
const MOST_SLICE_COUNTS = 16;

/** As typed. */
export interface Choices {
  readonly only?: string;
  readonly kernels?: string;
  readonly slices?: string;
  readonly quick?: boolean;
  readonly 'whole-days'?: boolean;
}

export interface Selection {
  readonly sections: readonly Section[];
  readonly settings: Settings;
}

function itemsOf(text: string): string[] {
  const items = text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  return items.length > 0 ? [...new Set(items)] : [''];
}

function namesIn<Name extends string>(text: string, known: readonly Name[], noun: string): Name[] {
  return itemsOf(text).map((item) => {
    if (known.includes(item as Name)) return item as Name;
    throw new InputError(
      `there is no ${noun} ${quote(item)}; the ${noun}s are ${known.join(', ')}`,
    );
  });
}

function rising(counts: readonly number[]): number[] {
  if (counts.length === 0 || counts.length > MOST_SLICE_COUNTS)
    throw new InputError(`a run takes 1 to ${MOST_SLICE_COUNTS} counts of slices`);
  return [...new Set(counts)].toSorted((first, second) => first - second);
}

function sliceCount(text: string): number {
  const slices = Number(text);
  if (/^\d+$/.test(text) && slices >= 1 && slices <= MAX_SURFACES) return slices;
  throw new InputError(`slices are whole numbers from 1 to ${MAX_SURFACES}, not ${quote(text)}`);
}

/** Kernels that are named with no section are timed, and nothing else is run. */
export function selectionOf(choices: Choices, offered = SECTIONS): Selection {
  const {
    kernels,
    slices,
    only = kernels === undefined ? undefined : KERNELS_SECTION.name,
  } = choices;
  const preset = choices.quick ? QUICK : FULL;
  const names = offered.map(({ name }) => name);
  const chosen = only === undefined ? names : namesIn(only, names, 'section');
  return {
    sections: chosen.map((name) => offered[names.indexOf(name)]!),
    settings: {
      ...preset,
      slices: slices === undefined ? preset.slices : rising(itemsOf(slices).map(sliceCount)),
      kernels: kernels === undefined ? KERNEL_NAMES : namesIn(kernels, KERNEL_NAMES, 'kernel'),
      mostDayTicks: choices['whole-days'] ? CLOSING_TICK : preset.mostDayTicks,
    },
  };
}

/** What an earlier run ran, as far as this release still has it. */
export function selectionLike(result: Result, offered: readonly Section[]): Selection {
  const ran: string[] = sectionsIn(result);
  const sections = offered.filter(({ name }) => ran.includes(name));
  if (sections.length === 0) throw new InputError('that result has no section to run again');
  const { settings } = result;
  const kernels = KERNEL_NAMES.filter((name) => settings.kernels?.includes(name) ?? true);
  return { sections, settings: { ...settings, kernels, slices: rising(settings.slices) } };
}
