// Why a node caught, written down as it happens: by the time anyone asks, the source may be out.
import type { Arrival } from './reach.ts';
import { ZERO_CELSIUS } from './settings.ts';
import { type Explanation, type FireNodeState, type FireState, type Hop, nodeAt } from './state.ts';

/** Heat from this many watts up is told in whole watts. */
const WHOLE_WATTS_FROM = 10;

const degrees = (T: number): string => `${Math.round(T - ZERO_CELSIUS)} °C`;
const power = (watts: number): string => `${watts.toFixed(watts < WHOLE_WATTS_FROM ? 1 : 0)} W`;

function reachedText({ name, T, ignition }: FireNodeState): string {
  return `${name} reached ${degrees(T)}, and catches at ${degrees(ignition)}.`;
}

function withoutFire(node: FireNodeState): Omit<Explanation, 'cause' | 'text'> {
  const { name, T, ignition } = node;
  return { source: name, sent: 0, watts: 0, totalWatts: 0, hops: [], T, ignition };
}

export function explainLighting(node: FireNodeState): Explanation {
  return { cause: 'lit', ...withoutFire(node), text: `${node.name} was lit on purpose.` };
}

export function explainHeating(node: FireNodeState): Explanation {
  const text = `${reachedText(node)} No fire was heating it.`;
  return { cause: 'heat', ...withoutFire(node), text };
}

export function explainSpread(state: FireState, arrival: Arrival, totalWatts: number): Explanation {
  const node = nodeAt(state, arrival.node);
  const hops: Hop[] = [];
  let here = arrival;
  for (; here.previous !== null; here = here.previous) {
    hops.push({ name: nodeAt(state, here.node).name, watts: here.watts });
  }
  hops.reverse();
  const source = nodeAt(state, arrival.source).name;
  const { watts } = arrival;
  const path = hops.map((hop) => `${power(hop.watts)} at ${hop.name}`).join(', ');
  const others = totalWatts > watts ? ` All fires together gave it ${power(totalWatts)}.` : '';
  const text = `${reachedText(node)} ${source} sent ${power(here.watts)}: ${path}.${others}`;
  const { T, ignition } = node;
  return { cause: 'fire', source, sent: here.watts, watts, totalWatts, hops, T, ignition, text };
}

/** Why it last caught, or null if it never has. */
export function explainNode(state: FireState, index: number): Explanation | null {
  return nodeAt(state, index).explanation;
}
