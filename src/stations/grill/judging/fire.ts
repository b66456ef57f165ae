// A day with a fat fire. The judge quotes the fire network's own account of what caught, and why.
import type { Explanation } from '../../../fire/core.ts';
import { ZERO_CELSIUS } from '../../../heat/core.ts';
import { type Finding, percent } from '../../../scoring/finding.ts';
import type { Marking } from '../../../scoring/scorecard.ts';
import { tally } from '../../../scoring/tally.ts';

export type FireStandards = Readonly<Record<'towel' | 'water', Marking>>;

export interface FireCase {
  /** Why each caught, or null if it never did. */
  readonly fat: Explanation | null;
  readonly towel: Explanation | null;
  readonly towelBurnt: number;
  readonly waterOnFat: number;
  readonly standards: FireStandards;
}

const GROUP = 'THE FIRE';

function quoting(finding: Finding, explanation: Explanation | null): Finding {
  const { remark } = finding;
  if (!remark || !explanation) return finding;
  const { source, sent, watts, ignition } = explanation;
  const facts = {
    ...remark.facts,
    source,
    sent: `${sent.toFixed(0)} W`,
    arrived: `${watts.toFixed(0)} W`,
    ignition: `${(ignition - ZERO_CELSIUS).toFixed(0)} °C`,
  };
  return { ...finding, remark: { ...remark, facts } };
}

export function judgeFire({ fat, towel, towelBurnt, waterOnFat, standards }: FireCase): Finding[] {
  const water = tally({
    key: 'fire.water',
    label: 'Water on fat',
    group: GROUP,
    value: waterOnFat,
    marking: standards.water,
    measured: waterOnFat === 0 ? 'none' : `× ${waterOnFat}`,
    target: 'none',
    advice: 'Water throws burning fat about. Put the lid on it.',
    fault: 'fire.water',
    praise: fat ? 'fire.handled' : 'fire.avoided',
  });
  const cloth = tally({
    key: 'fire.towel',
    label: 'Tea towel',
    group: GROUP,
    value: towelBurnt,
    marking: standards.towel,
    measured: towel ? `${percent(towelBurnt)} burnt` : 'whole',
    target: 'whole',
    advice: 'Move the towel before anything is alight. If it catches, spray it.',
    fault: towel ? 'fire.towel' : undefined,
  });
  return [quoting(water, fat), quoting(cloth, towel)];
}
