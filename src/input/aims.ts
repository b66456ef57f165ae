// Shows every press on the page to `DoublePresses` before anything else hears of it.
import { type Aim, isSameAim, MOMENT_MS } from './double-presses.ts';
import { aimInScene } from './gestures.ts';
import type { Scene } from './kitchen.ts';
import type { Player } from './player.ts';

const CONTROLS = 'button, a, summary, label, input, select';
const PRESSING_KEYS = ['Enter', ' '];

/** A button means what it says, unless it gives a `data-meaning` that outlasts its words. */
function aimAt(target: Element): Aim {
  const control = target.closest(CONTROLS) ?? target;
  if (!(control instanceof HTMLButtonElement)) return [control];
  const words = [...control.childNodes].map((node) => node.nodeName !== 'KBD' && node.textContent);
  const [meaning, label, ...states] = [
    'data-meaning',
    'aria-label',
    'aria-expanded',
    'aria-disabled',
  ].map((name) => control.getAttribute(name));
  return [control, meaning ?? label ?? words.filter(Boolean).join(), ...states];
}

/** For a key or the pad. The strip and its button are one thing to them, since its choices are made in a run. */
export function aimOfFocus({ carrier }: Player): Aim {
  const focused = document.activeElement ?? document.body;
  return carrier.carrying || focused.matches('[data-action=carry]') ? ['strip'] : aimAt(focused);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardPresses(canvas: HTMLElement, player: Player, scene: Scene): void {
  const { doublePresses, kitchen } = player;
  /** The press that the next click will be the end of. Its aim is null if it has been turned away. */
  let begun: { readonly aim: Aim | null; liftedMs: number } | undefined;
  let isKeyHeld = false;

  function listen<Type extends keyof WindowEventMap>(
    type: Type,
    hear: (event: WindowEventMap[Type], target: Element) => void,
  ): void {
    function hearIfOurs(event: WindowEventMap[Type]): void {
      const { target } = event;
      if (!(target instanceof Element)) return;
      if (target === document.body || canvas.parentElement!.contains(target)) hear(event, target);
    }
    window.addEventListener(type, hearIfOurs, { capture: true });
  }

  listen('pointerdown', (event, target) => {
    if (event.button !== 0) return;
    const { pointerType: by, clientX: x, clientY: y, offsetX, offsetY, timeStamp } = event;
    const aim =
      target === canvas ? aimInScene(player, scene, { x: offsetX, y: offsetY }) : aimAt(target);
    const isMeant = doublePresses.admits({ by, aim, at: { x, y } }, kitchen.clockMs(timeStamp));
    begun = { aim: isMeant ? aimAt(target) : null, liftedMs: Infinity };
    if (!isMeant) swallow(event);
  });
  for (const end of ['pointerup', 'pointercancel'] as const)
    listen(end, ({ timeStamp }) => begun && (begun.liftedMs = timeStamp));
  listen('click', (event, target) => {
    const press =
      event.detail > 0 && begun && event.timeStamp - begun.liftedMs < MOMENT_MS ? begun : undefined;
    begun = undefined;
    // A finger's click goes to whatever is under it when it lifts, which its own touch may have put there.
    if (press && !(press.aim && isSameAim(press.aim, aimAt(target)))) swallow(event);
    // A screen reader's press is a click and nothing else.
    if (!press && !isKeyHeld) doublePresses.pressedMs = kitchen.clockMs(event.timeStamp);
  });
  listen('keydown', (event) => {
    const { key: by, repeat, timeStamp } = event;
    const aim = PRESSING_KEYS.includes(by) ? aimOfFocus(player) : [];
    isKeyHeld = true;
    if (!doublePresses.admits({ by, aim, repeat }, kitchen.clockMs(timeStamp))) swallow(event);
  });
  listen('keyup', () => (isKeyHeld = false));
}
