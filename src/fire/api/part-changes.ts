import { type Bodies, isWarmedBy } from '../bodies.ts';
import type { HeatPart, PartList } from './parts.ts';

/**
 * Lets `work` change the parts, and takes its changes back if it throws. A `HeatNetwork` can throw
 * before a change, by refusing it, or after, from its listener, so each is undone by what it did.
 */
export function allOrNothing<Result>(
  parts: Pick<PartList, 'at'>,
  work: (bodies: Bodies) => Result,
): Result {
  const undoing: (() => unknown)[] = [];
  try {
    return work({
      at: (index) => parts.at(index),
      conductanceOut(index, T) {
        const { network, name } = parts.at(index);
        return network.conductanceOut(name, T);
      },
      addHeat(index, joules) {
        const part = parts.at(index);
        const { network, name, H } = part;
        undoing.push(() => network.add(name, H - part.H));
        network.add(name, joules);
        // A bath passes its heat on, and shows none in H.
        if (part.fixed) undoing.push(() => network.add(name, -joules));
      },
      setTemperature(index, T) {
        const { network, name, T: before } = parts.at(index);
        undoing.push(() => network.setTemperature(name, before));
        network.setTemperature(name, T);
      },
    });
  } catch (error) {
    for (const undo of undoing.reverse()) {
      try {
        undo();
      } catch {
        // The listener again, after the change was made. The first error is the one to report.
      }
    }
    throw error;
  }
}

/** Brings the part of a node that is being lit up to its ignition point. */
export function kindle(part: HeatPart, ignition: number): void {
  if (!isWarmedBy(part, ignition)) return;
  allOrNothing({ at: () => part }, (bodies) => bodies.setTemperature(0, ignition));
}
