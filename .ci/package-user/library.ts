// Compiled and run in a project that has installed the package, with no DOM or Node types.
import { playDay, verifyReplay } from 'toastsim';
import { FireNetwork } from 'toastsim/fire';
import { HeatNetwork } from 'toastsim/heat';

const { replay } = await playDay(1, { cook: 'careful', seed: 7 });
const { verified } = await verifyReplay(replay);

const heat = new HeatNetwork();
const pan = heat.addPart({ name: 'pan', material: 'stainless', mass: 0.8, power: 2000 });
heat.step(1);

const fire = new FireNetwork();
const burner = fire.addNode({ name: 'burner', controlled: true });
fire.light(burner);
fire.step(0.1);

const facts = { verified, warmed: pan.T > heat.ambient, lit: burner.burning };
if (!Object.values(facts).every(Boolean)) throw new Error(JSON.stringify(facts));

/** It is never called. Were the types lost, these would compile, and that fails the check. */
export function misuse(): void {
  // @ts-expect-error There is no such cook.
  void playDay(1, { cook: 'sloppy' });
  // @ts-expect-error A step is a number.
  heat.step('1');
  // @ts-expect-error A step is a number.
  fire.step('1');
}
