import { expect, test, vi } from 'vitest';

import { BUSIEST_MORNING, peakOf } from '../../bench/sections/morning.ts';
import { randomStream } from '../../src/engine/math/random.ts';
import { controlsFor } from '../../src/game/controls.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { Pacer, runUntil, runUntilObeyed } from '../../src/game/pacing.ts';
import { recordedPlayer } from '../../src/game/recording.ts';
import { offersAfter } from '../../src/game/service/offers.ts';
import { restoreCook } from '../../src/game/snapshot.ts';
import { promptFor } from '../../src/prompts/prompts.ts';
import { surfacesOwnedBy } from '../../src/sim/items/making.ts';
import { slotsIn } from '../../src/sim/items/slot.ts';
import { openTickets, ticketOf } from '../../src/sim/service/rail.ts';
import { displayOp, surfacesOf } from '../../src/sim/surfaces.ts';
import { EVERYTHING, mirror, realGpu } from '../support/backends.ts';
import { monkeyAt } from '../support/monkey.ts';
import { shiftPlan } from '../support/mornings.ts';
import { loadWords } from '../support/words.ts';

const gpu = await realGpu();
const { seed, morning, choices } = BUSIEST_MORNING;
const plan = shiftPlan(seed, morning, choices);
const TIMEOUT_MS = 600_000;

test('it is a morning that a player can come to', () => {
  choices.forEach((id, made) =>
    expect(offersAfter(choices.slice(0, made), seed).map((offer) => offer.id)).toContain(id),
  );
});

test(
  'at 32 surfaces and more, the GPU submits once a frame as a plate goes out, and agrees with the mirror',
  { timeout: TIMEOUT_MS },
  async () => {
    const { surfaces, snapshot, cook: whole } = await peakOf(plan, mirror());
    expect(surfaces).toBeGreaterThanOrEqual(32);
    const { tick } = snapshot.progress.kitchen;
    const bell = whole.kitchen.rail.departures.find((each) => each.isServed && each.tick >= tick);
    const player = recordedPlayer(whole.commands);
    const [onGpu, onMirror] = [gpu, mirror()].map((backend) =>
      restoreCook(snapshot, backend, { player }),
    );
    const submit = vi.spyOn(gpu.device.queue, 'submit');
    const [pacer, submits] = [new Pacer(), new Set()];
    while (onGpu.kitchen.tick < (EVERYTHING ? whole.kitchen.tick : bell.tick + 90)) {
      submit.mockClear();
      pacer.frame(onGpu, 1 / 10);
      gpu.run(displayOp(onGpu.kitchen, [0]));
      gpu.flush();
      submits.add(submit.mock.calls.length);
      await onGpu.late?.arrived;
    }
    submit.mockRestore();
    await runUntil(onMirror, onGpu.kitchen.tick);
    expect(submits).toEqual(new Set([1]));
    expect(await onGpu.hash()).toBe(await onMirror.hash());
    const [fromGpu, fromMirror] = [await onGpu.plates.all(), await onMirror.plates.all()];
    expect(fromGpu.map(({ ticket }) => ticket)).toContain(bell.ticket);
    expect(fromGpu.map(({ result }) => result)).toEqual(fromMirror.map(({ result }) => result));
  },
);

test.each(EVERYTHING ? [1, 2, 3, 4] : [1])(
  'random play (%i) strands no food, leaks no surface, and gets every ticket its card',
  { timeout: TIMEOUT_MS },
  async (monkeySeed) => {
    const random = randomStream(monkeySeed, 'morning');
    const cook = new CookRun(
      shiftPlan(monkeySeed, 6, [
        'fried_egg',
        'scrambled_egg',
        'fried_tomato',
        'second_burner',
        'four_slots',
        'pancake',
      ]),
      mirror(),
    );
    await loadWords(cook.setup);
    const monkeys = ['plate', 'toaster', 'hob', 'knife', 'bowl', 'board'].map((station) =>
      monkeyAt(station, random),
    );
    const ofStations = surfacesOf(cook.kitchen).length;
    while (!cook.over) {
      for (const command of random.pick(monkeys)(cook)) cook.send(command);
      if (random.whole(0, 30) === 0) cook.send({ type: 'serve' });
      await runUntilObeyed(cook);
      await runUntil(cook, cook.kitchen.tick + random.whole(1, 90));
      const { items, rail } = cook.kitchen;
      const slots = slotsIn(cook);
      expect(
        items.filter(
          (item) => !slots.has(item.slot) || !rail.places.includes(ticketOf(item, cook)),
        ),
      ).toEqual([]);
      expect(
        items.filter((item) => item.slot === 'plate' && ticketOf(item, cook) !== rail.inHand),
      ).toEqual([]);
      // A station may hold a few more for the work in hand.
      expect(
        surfacesOf(cook.kitchen).length - new Set(items.flatMap(surfacesOwnedBy)).size,
      ).toBeLessThanOrEqual(ofStations + 5);
      expect(cook.over || (rail.inHand === null) === (openTickets(cook).length === 0)).toBe(true);
      controlsFor(cook);
      promptFor(cook);
    }
    const { plates } = (await cook.outcome()).result;
    expect(plates).toHaveLength(cook.plan.day.tickets.length);
    // The last plate stays, to be looked at.
    const { items } = cook.kitchen;
    expect(new Set(items.map((item) => ticketOf(item, cook))).size).toBeLessThanOrEqual(1);
    const owned = [...items.flatMap(surfacesOwnedBy), cook.kitchen.stations.knife.scratch];
    const kept = surfacesOf(cook.kitchen)
      .filter((handle) => handle >= ofStations && !owned.includes(handle))
      .map((handle) => cook.kitchen.surfaces[handle].kind);
    expect(kept).toEqual(kept.includes('spill') ? ['spill'] : []);
    expect(JSON.stringify(plates)).not.toMatch(/NaN|undefined|null/);
  },
);
