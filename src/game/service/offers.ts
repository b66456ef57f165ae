// Which choices can be made, and the three that are offered after a morning.
import { type Choice, CHOICE_KINDS, CHOICES } from '../../content/service/choices.ts';
import { MORNINGS } from '../../content/service/week.ts';
import { randomStream, shuffled } from '../../engine/math/random.ts';
import { quote } from '../../formats/text/input-error.ts';

/** One is made between each two mornings. */
const MOST_CHOICES = MORNINGS.length - 1;

function whyNotAfter({ id, needs, excludes }: Choice, made: readonly string[]): string | null {
  const clash = excludes?.find((other) => made.includes(other));
  if (made.includes(id)) return `has ${id} twice`;
  if (clash) return `has ${id}, which does not go with ${clash}`;
  return !needs || needs.some((other) => made.includes(other))
    ? null
    : `has ${id}, which must come after ${needs.join(' or ')}`;
}

/** Why no week could have had these, in this order. */
export function whyNotChosen(ids: readonly string[]): string | null {
  if (ids.length > MOST_CHOICES) return `has more than the ${MOST_CHOICES} that a week has`;
  for (const [index, id] of ids.entries()) {
    const choice = CHOICES.find((each) => each.id === id);
    if (!choice)
      return `has ${quote(id)}, which is none of ${CHOICES.map((each) => each.id).join(', ')}`;
    const fault = whyNotAfter(choice, ids.slice(0, index));
    if (fault) return fault;
  }
  return null;
}

/**
 * One of each kind. Each kind is dealt through the week from a deck of its own, so that what is
 * passed over does not come straight back. What has just become possible comes first.
 */
export function offersAfter(made: readonly string[], seed: number): Choice[] {
  return CHOICE_KINDS.map((kind) => {
    const all = CHOICES.filter((choice) => choice.kind === kind);
    const deck = shuffled(all, randomStream(seed, `offers of ${kind}`));
    const open = [...deck.slice(made.length), ...deck.slice(0, made.length)].filter(
      (choice) => whyNotAfter(choice, made) === null,
    );
    return open.find(({ needs }) => needs?.includes(made.at(-1) ?? '')) ?? open[0]!;
  });
}
