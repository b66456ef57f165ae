import { ifGiven } from '../browser/optional.ts';
import { PAD_KEYS, type PadButton } from '../content/keys.ts';
import type { Device } from '../game/keys.ts';
import type { Point } from '../engine/math/geometry.ts';
import { aimOfFocus } from './aims.ts';
import { FocusRing, openDialog } from './focus.ts';
import { buttonsDown, type PadState, type Press, Repeater, stickOf } from './pad-reader.ts';
import type { Player } from './player.ts';
import { NO_PUSH, STILL } from './steering.ts';

/** By a timer and not by frames, so that a slow picture loses no press. */
const POLL_MS = 12;
const SCROLL_PIXELS_PER_POLL = 12;
/** A stick pushed this far moves the ring as the D-pad does. */
const STEPPING_PUSH = 0.6;
const UNTOUCHED: PadState = { axes: [], buttons: [] };
const WAYS = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
} as const;
const CARRYING_ROLES: Readonly<Partial<Record<PadButton, string>>> = {
  left: 'arrowleft',
  right: 'arrowright',
  up: 'arrowup',
  down: 'arrowdown',
  A: 'enter',
  B: 'escape',
};
type Way = keyof typeof WAYS;

function isWay(button: PadButton): button is Way {
  return button in WAYS;
}

function isTouched(pad: PadState): boolean {
  return buttonsDown(pad).length > 0 || stickOf(pad, 0) !== STILL || stickOf(pad, 1) !== STILL;
}

function wayOf({ x, y }: Point): Way[] {
  if (Math.hypot(x, y) < STEPPING_PUSH) return [];
  if (Math.abs(x) > Math.abs(y)) return [x < 0 ? 'left' : 'right'];
  return [y < 0 ? 'down' : 'up'];
}

/** `strangePad` is set while the only pads connected are ones whose buttons cannot be told apart. */
export function listenToGamepads(
  player: Player,
  device: { value: Device },
  strangePad: { value: boolean },
): void {
  const { hand, steering, carrier } = player;
  const ring = new FocusRing();
  const repeater = new Repeater();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function obey({ button, repeat }: Press, ringWasShown: boolean): void {
    const press = { by: `pad ${button}`, aim: button === 'A' ? aimOfFocus(player) : [], repeat };
    if (!player.doublePresses.admits(press, player.kitchen.clockMs(performance.now()))) return;
    const dialog = openDialog();
    const carryingRole = !dialog && carrier.carrying && CARRYING_ROLES[button];
    if (carryingRole) {
      player.press(carryingRole, repeat);
    } else if (isWay(button)) {
      if (ringWasShown) ring.move(WAYS[button]);
    } else if (button === 'A' || button === 'B') {
      // Until the ring has been seen, nobody knows what A would press.
      if (!repeat && ringWasShown) ring[button === 'A' ? 'press' : 'back']();
    } else if (dialog) {
      if (!repeat && button === 'Start') dialog.close();
      if (button === 'LB' || button === 'RB') ring.turnPage(button === 'LB' ? -1 : 1);
    } else if (button === 'RT') {
      if (!repeat) hand.press('pad');
    } else {
      PAD_KEYS[button]?.some((role) => player.press(role, repeat));
    }
  }

  function read(pad: PadState): void {
    const ringWasShown = device.value === 'pad';
    if (pad !== UNTOUCHED) device.value = 'pad';
    if (device.value === 'pad') ring.settle();

    const cooking = !openDialog() && !carrier.carrying;
    const push = { tool: stickOf(pad, 0), food: stickOf(pad, 1) };
    steering.hold('pad', cooking ? push : NO_PUSH);
    if (push.food.y !== 0) ring.scroll(-push.food.y * SCROLL_PIXELS_PER_POLL);

    const stickWays = cooking && hand.tool ? [] : wayOf(push.tool);
    const down = [...new Set([...buttonsDown(pad), ...stickWays])];
    if (!down.includes('RT')) hand.lift('pad');
    for (const press of repeater.presses(down, performance.now())) obey(press, ringWasShown);
  }

  function poll(): void {
    const connected = ifGiven(() => navigator.getGamepads().filter((pad) => pad !== null)) ?? [];
    // Wheels, pedals and the like have other layouts, with axes that rest far from zero.
    const pads = connected.filter(({ mapping }) => mapping === 'standard');
    strangePad.value = pads.length === 0 && connected.length > 0;
    clearTimeout(timer);
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
    read(pads.find(isTouched) ?? UNTOUCHED);
  }

  window.addEventListener('gamepadconnected', poll);
  window.addEventListener('gamepaddisconnected', poll);
  // One may have been connected while the page was loading.
  timer = setTimeout(poll);
}
