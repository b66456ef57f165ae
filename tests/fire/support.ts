import { FireNetwork } from '../../src/fire/index.ts';

export const ROOM = 293.15;

/** A fire of `watts` that outlasts any test. */
export const burner = (watts) => ({
  burning: true,
  controlled: true,
  fuel: 1e9,
  burnRate: watts / 1000,
});
/** It keeps all the heat that it is given, so its rise in kelvin is the joules that arrived. */
export const METER = { capacity: 1, cooling: 0 };

/** A source, then one stone for each edge but the last, then the target. */
export function chain(watts, permeabilities, target, settings = {}) {
  const network = new FireNetwork(settings);
  let last = network.addNode({ name: 'source', ...burner(watts) });
  for (const [hop, permeability] of permeabilities.entries()) {
    const isLast = hop === permeabilities.length - 1;
    const next = network.addNode(
      isLast ? { name: 'target', ...target } : { name: `stone${hop + 1}` },
    );
    network.connect(last, next, permeability);
    last = next;
  }
  return { network, target: last };
}

/** Each event as text, with the number of the step that raised it. */
export function run(network, steps, dt = 0.1) {
  return Array.from({ length: steps }, (_, step) =>
    network
      .step(dt)
      .map(({ kind, node, from, reason }) =>
        [step, kind, node.name, from?.name ?? reason ?? ''].join(' ').trim(),
      ),
  ).flat();
}

export const readings = (network) =>
  Object.fromEntries(network.nodes.map((node) => [node.name, node.toJSON()]));

/** The events of steps of these lengths, as text. */
export const eventsOver = (network, lengths) =>
  lengths.flatMap((dt) => run(network, 1, dt)).map((text) => text.slice('0 '.length));

/** `seconds` in equal steps of about `dt`. */
export function stepsOf(seconds, dt) {
  const count = Math.ceil(seconds / dt);
  return Array(count).fill(seconds / count);
}

/** The closed form for a node that starts at ROOM, by the engine's own logarithm. */
export const secondsToWarm = (T, watts, capacity = 20, cooling = 1) =>
  (-capacity / cooling) * Math.log(1 - (cooling * (T - ROOM)) / watts);

/** The closed form for a node that starts at `T`, by the engine's own exponential. */
export function warmed(T, watts, seconds, capacity = 20, cooling = 1) {
  const steady = ROOM + watts / cooling;
  return steady + (T - steady) * Math.exp((-cooling * seconds) / capacity);
}
