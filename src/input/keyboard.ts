import { type KeyMap, keyOf, roleOf } from '../game/keys.ts';
import type { Point } from '../engine/math/geometry.ts';
import { sum } from '../engine/math/scalar.ts';
import type { Player } from './player.ts';
import { NO_PUSH, type Push, STILL } from './steering.ts';

const WAYS: Readonly<Record<string, Point>> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: 1 },
  arrowdown: { x: 0, y: -1 },
};
const HOLDS_TOOL_DOWN = ' ';
const SLIDES_FOOD = 'shift';

/** Whether the browser, or the element with the focus, has its own use for this key. */
function isForFocusedElement({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return true;
  if (!(target instanceof Element)) return false;
  // A dialog keeps the focus for a frame after it has closed.
  const dialog = target.closest('dialog');
  if (dialog) return dialog.open;
  if (target.closest('select, textarea, [contenteditable]')) return true;
  if (target.matches('[type=range]')) return /^(Arrow|Page|Home|End)/.test(key);
  const presses = key === ' ' || key === 'Enter';
  return target.matches('input') || (presses && target.closest('button, a, summary') !== null);
}

function pushOf(roles: readonly string[], sliding: boolean): Push {
  const ways = roles.flatMap((role) => WAYS[role] ?? []);
  const x = sum(ways.map((way) => way.x));
  const y = sum(ways.map((way) => way.y));
  const length = Math.hypot(x, y) || 1;
  const way = { x: x / length, y: y / length };
  return sliding ? { tool: STILL, food: way } : { tool: way, food: STILL };
}

export function listenToKeyboard(player: Player, keys: { readonly value: KeyMap }): void {
  const { hand, steering, carrier } = player;
  /** By the key's place, since what it types can change while it is down. */
  const held = new Map<string, string>();
  const isSliding = (): boolean =>
    [...held.values()].includes(SLIDES_FOOD) && steering.slides.length > 0;

  function followHeldKeys(): void {
    const roles = [...held.values()];
    steering.hold(
      'keys',
      roles.length > 0 && !carrier.carrying ? pushOf(roles, isSliding()) : NO_PUSH,
    );
    if (!roles.includes(HOLDS_TOOL_DOWN)) hand.lift('keys');
  }

  /** True when the key is one to be held, here and now. */
  function takeHold(role: string, repeat: boolean): boolean {
    if (carrier.carrying) return false;
    if (role === HOLDS_TOOL_DOWN && hand.tool) {
      if (!repeat) hand.press('keys');
      return true;
    }
    if (!WAYS[role] || !(hand.tool || isSliding())) return false;
    if (!repeat) steering.tap(pushOf([role], isSliding()));
    return true;
  }

  window.addEventListener('keydown', (event) => {
    if (isForFocusedElement(event)) return;
    const role = roleOf(keys.value, keyOf(keys.value, event));
    held.set(event.code, role);
    followHeldKeys();
    if (!takeHold(role, event.repeat) && !player.press(role, event.repeat)) return;
    event.preventDefault();
    // The player is back at the stove, where a button that was tabbed to would take Space and Enter.
    if (event.target instanceof HTMLButtonElement) event.target.blur();
  });
  window.addEventListener('keyup', (event) => {
    held.delete(event.code);
    // macOS tells nobody of keys that come up while this one is down.
    if (event.key === 'Meta') held.clear();
    followHeldKeys();
  });
  // Whatever takes the keys from the page also takes the news of their release.
  function letGo(): void {
    held.clear();
    followHeldKeys();
  }
  window.addEventListener('blur', letGo);
  document.addEventListener('visibilitychange', letGo);
  window.addEventListener('contextmenu', (event) => event.defaultPrevented || letGo());
}
