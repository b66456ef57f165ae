// A script knows of one pan. Where there are two, it is shown its own as that one.
import type { Script } from '../../../bots/script.ts';
import type { Percept } from '../../../sim/percept.ts';
import { SECOND_PAN } from '../rules/burners.ts';
import { RULES } from '../rules/hob.ts';
import { PAN } from '../rules/state.ts';
import { hobIn } from './hands.ts';

const PANS = [PAN, SECOND_PAN];

export const bays = (percept: Percept): number => (hobIn(percept).other ? PANS.length : 1);

export function seenFrom(bay: number, percept: Percept): Percept {
  const [seen, own] = [hobIn(percept), PANS[bay]!];
  if (!seen.other) return percept;
  const exchanged = (slot: string): string => ({ [own]: PAN, [PAN]: own })[slot] ?? slot;
  return {
    ...percept,
    items: percept.items.map((item) => ({
      ...item,
      slot: exchanged(item.slot),
      baseSlot: exchanged(item.baseSlot),
    })),
    stations: { ...percept.stations, [RULES.id]: seen.slot === own ? seen : seen.other },
  };
}

/** Follows a script, and takes what it would put in the pan to the one that it is shown. */
export function* atOwnPan(script: Script): Script {
  let own = PAN;
  for (let step = script.next(); !step.done;) {
    const percept = yield step.value.map((command) =>
      command['to'] === PAN ? { ...command, to: own } : command,
    );
    own = hobIn(percept).slot;
    step = script.next(percept);
  }
}
