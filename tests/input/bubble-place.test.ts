import fc from 'fast-check';
import { expect, test } from 'vitest';

import { holds, overlap } from '../../src/engine/math/rectangle.ts';
import { crosses, placeBeside } from '../../src/ui/bubble-place.ts';

const PAGE = { x: 0, y: 0, width: 800, height: 450 };
const WIDE = { x: 0, y: 0, width: 180, height: 50 };
const NARROW = { x: 0, y: 0, width: 110, height: 80 };
const roomWith = (taken, food = []) => ({ page: PAGE, taken, food, remPixels: 14 });
const whole = (min, max) => fc.integer({ min, max });

test('words are placed on the page and over nothing, or not at all', () => {
  const point = { x: whole(0, 800), y: whole(0, 450) };
  const thing = fc.record({ ...point, width: whole(1, 300), height: whole(1, 200) });
  const things = fc.array(thing, { maxLength: 8 });
  let placed = 0;
  fc.assert(
    fc.property(fc.record(point), things, thing, (pin, taken, { x, y }) => {
      const place = placeBeside(pin, [WIDE, NARROW], { ...WIDE, x, y }, roomWith(taken));
      if (!place) return;
      placed++;
      expect(taken.filter((each) => overlap(each, place))).toEqual([]);
      expect(holds(place, pin)).toBe(false);
      const corner = { x: place.x + place.width, y: place.y + place.height };
      expect([holds(PAGE, place), holds(PAGE, corner)]).toEqual([true, true]);
    }),
  );
  expect(placed).toBeGreaterThan(50);
});

test('they squeeze in where they must, and give up where they cannot', () => {
  const pin = { x: 600, y: 200 };
  const placeBy = (width) =>
    placeBeside(pin, [WIDE, NARROW], undefined, roomWith([{ ...PAGE, width }]));
  expect(placeBy(560)).toMatchObject({ width: WIDE.width });
  expect(placeBy(660)).toMatchObject({ width: NARROW.width });
  expect(placeBy(720)).toBeNull();
});

test('they stay where they stood while that will do, and keep out of the steam', () => {
  const food = { x: 350, y: 200, width: 100, height: 100 };
  const [pin, room] = [{ x: 400, y: 240 }, roomWith([food], [food])];
  const first = placeBeside(pin, [WIDE], undefined, room);
  expect(overlap(first, { ...food, y: 100 })).toBe(false);
  const stood = { ...first, y: first.y + 10 };
  expect(placeBeside(pin, [WIDE], stood, room)).toEqual(stood);
});

test('a stem crosses what lies in its way, but not what it is pinned to', () => {
  const food = { x: 100, y: 100, width: 100, height: 100 };
  expect(crosses({ x: 300, y: 150 }, { x: 0, y: 150 }, [food])).toBe(true);
  expect(crosses({ x: 150, y: 150 }, { x: 0, y: 150 }, [food])).toBe(false);
});
