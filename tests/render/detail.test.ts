import { expect, test } from 'vitest';

import { DetailPolicy, DETAILS } from '../../src/render/detail/policy.ts';
import { drawnSize } from '../../src/render/detail/resolution.ts';
import { Rest } from '../../src/render/detail/rest.ts';

const REFRESH_SECONDS = 1 / 60;

/** A machine whose frames cost by the pixel and wait for the screen. Gives each frame's detail. */
function run(policy, fullFrameSeconds, seconds) {
  const details = [];
  for (let passed = 0; passed < seconds;) {
    const work = fullFrameSeconds * policy.detail.resolution ** 2;
    const frame = Math.ceil(work / REFRESH_SECONDS) * REFRESH_SECONDS;
    policy.observe(frame);
    details.push(policy.detail);
    passed += frame;
  }
  return details;
}

test.each([
  ['quick frames', 0.005],
  ['a screen held to 30 frames a second', 0.033],
])('%s keep the finest detail', (_, frameSeconds) => {
  expect(new Set(run(new DetailPolicy(), frameSeconds, 60))).toEqual(new Set([DETAILS[0]]));
});

test('a stall or a hidden tab costs no detail', () => {
  const policy = new DetailPolicy();
  for (const stall of [0.4, 3, 600]) {
    policy.observe(stall);
    expect(new Set(run(policy, 0.005, 0.5))).toEqual(new Set([DETAILS[0]]));
  }
});

test('slow frames lose resolution, and no more of it than they need to', () => {
  expect(run(new DetailPolicy(), 0.05, 30).at(-1)).toEqual({ resolution: 0.78, frills: true });
});

test('very slow frames lose the frills too, within seconds', () => {
  const details = run(new DetailPolicy(), 0.25, 5);
  expect([...new Set(details)]).toEqual(DETAILS);
  expect(details.at(-1).frills).toBe(false);
});

test('detail comes back once frames are quick again', () => {
  const policy = new DetailPolicy();
  run(policy, 0.25, 10);
  expect(run(policy, 0.005, 70).at(-1)).toBe(DETAILS[0]);
});

test('a machine on the edge tries the finer picture ever more rarely', () => {
  const policy = new DetailPolicy();
  let tries = 0;
  for (let seconds = 0; seconds < 600;) {
    const before = policy.detail;
    const frame = before === DETAILS[0] ? 0.05 : REFRESH_SECONDS;
    policy.observe(frame);
    if (policy.detail.resolution > before.resolution) tries++;
    seconds += frame;
  }
  expect(tries).toBe(6);
});

test('a dense screen can lose more resolution than a plain one', () => {
  const size = { width: 400, height: 800 };
  const widths = (ratio) => DETAILS.map((detail) => drawnSize(size, ratio, 'full', detail).width);
  expect(widths(3)).toEqual([800, 624, 480, 368]);
  expect(widths(1)).toEqual([400, 312, 240, 240]);
});

test('neither a dense screen nor a large one is drawn past the cap', () => {
  const finest = (width, height, ratio) => drawnSize({ width, height }, ratio, 'full', DETAILS[0]);
  expect(finest(390, 844, 3)).toEqual({ width: 780, height: 1688 });
  expect(finest(2560, 1600, 2)).toEqual({ width: 2560, height: 1600 });
});

test('a still picture is drawn until it has settled, by the slower clock, and again when it changes', () => {
  const rest = new Rest();
  let tick = 0;
  const drawnOf = (frames, view, ticksPerFrame = 0) =>
    Array.from({ length: frames }, () => {
      const frame = { shot: 'station', seconds: 0.5, tick: (tick += ticksPerFrame), ...view };
      return rest.covers(frame, ticksPerFrame > 0);
    }).filter((covered) => !covered).length;
  expect(drawnOf(50, {})).toBe(6);
  expect(drawnOf(50, {})).toBe(0);
  expect(drawnOf(50, { hovered: 'dial' })).toBe(6);
  expect(drawnOf(50, { hovered: 'dial' }, 15)).toBe(12);
  expect(drawnOf(50, { shot: 'verdict' })).toBe(40);
  rest.stir();
  expect(drawnOf(1, { shot: 'verdict' })).toBe(1);
});
