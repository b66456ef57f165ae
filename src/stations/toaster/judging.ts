import type { Task } from '../../recipe/recipe.ts';
import { judgeCooking } from '../../scoring/cooking.ts';
import type { Finding } from '../../scoring/finding.ts';
import { piecesOf, type Served } from '../../scoring/served.ts';
import { asWarmth, tally } from '../../scoring/tally.ts';
import type { ToasterSetup, Toasting } from './state.ts';

const GROUP = 'THE TOAST';

const ADVICE = {
  pale: 'Leave it down until it matches the swatch. A pale slice can go back in.',
  dark: 'Pop it sooner. A lower dial browns more slowly and gives you longer to look.',
  uneven: 'Pop it halfway, turn it upside down and put it back.',
  char: 'Pop it before the wisps turn grey, and turn it halfway so that no spot runs ahead.',
};

export function isWantedWarm({ wanted }: Task<Toasting>, { isAlone }: ToasterSetup): boolean {
  return wanted.warm ?? isAlone;
}

export function judge(task: Task<Toasting>, served: Served, setup: ToasterSetup): Finding[] {
  const { standards } = setup.tuning;
  const manner = { dish: 'toast', group: GROUP, standards, advice: ADVICE };
  const cooking = judgeCooking(task, manner, served);
  if (!isWantedWarm(task, setup)) return cooking;
  const coolest = Math.min(...piecesOf(task.portion, served).map(({ kelvin }) => kelvin));
  const warmth = tally({
    key: 'toast.warmth',
    role: 'warmth',
    label: 'Warmth',
    group: GROUP,
    ...asWarmth(coolest, standards.warmth),
    advice: 'Ring the bell while the slice still steams.',
    fault: 'toast.cool',
  });
  return [...cooking, warmth];
}
