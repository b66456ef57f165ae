import { type Bodies, NO_BODIES } from './bodies.ts';
import type { FireEvent } from './events.ts';
import { isAtRest } from './rules.ts';
import type { FireState } from './state.ts';
import { Timeline } from './timeline.ts';

/**
 * A step that looks only at the nodes in `awake` and those that heat reaches. `awake` must hold
 * every node that is not at rest, and is kept so. If `bodies` throws, no node changes.
 */
export function stepAwake(
  state: FireState,
  awake: Set<number>,
  seconds: number,
  bodies: Bodies = NO_BODIES,
): FireEvent[] {
  if (!state.enabled || seconds === 0) return [];
  const timeline = new Timeline(state, seconds, bodies);
  try {
    return timeline.run(awake);
  } catch (error) {
    for (const course of timeline.courses.values()) course.undo();
    throw error;
  } finally {
    for (const { index, node } of timeline.courses.values()) {
      if (isAtRest(node, state.settings)) awake.delete(index);
      else awake.add(index);
    }
  }
}

/**
 * Advances by `seconds`, and returns the events in the order they happened. Anyone may write to
 * plain data, so this first glances at every node. `FireNetwork` sees each write, and does not.
 */
export function stepFire(state: FireState, seconds: number, bodies?: Bodies): FireEvent[] {
  const awake = new Set<number>();
  for (const [index, node] of state.nodes.entries()) {
    if (!isAtRest(node, state.settings)) awake.add(index);
  }
  return stepAwake(state, awake, seconds, bodies);
}
