import { type Controls, turnDial } from '../game/actions.ts';
import type { Command } from '../kitchen/commands.ts';

export interface KeyboardTarget {
  controls(): Controls;
  send(command: Command): void;
  /** Keys that work the game and not the kitchen. True when the key was used. */
  shortcut(key: string): boolean;
}

const DIAL_STEPS: Readonly<Record<string, number>> = {
  arrowleft: -1,
  arrowdown: -1,
  '-': -1,
  arrowright: 1,
  arrowup: 1,
  '+': 1,
  '=': 1,
};
const PRESSING_KEYS = new Set([' ', 'enter']);

/** Whether the browser, or the element with the focus, has its own use for this key. */
export function isForFocusedElement({
  target,
  key,
  ctrlKey,
  metaKey,
  altKey,
}: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest('input, select, textarea, dialog, [contenteditable]')) return true;
  return PRESSING_KEYS.has(key.toLowerCase()) && target.closest('button, a, summary') !== null;
}

function keyOf(event: KeyboardEvent): string {
  // On some layouts the digits need Shift, and the row should work without it.
  return /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toLowerCase();
}

function commandFor(
  { actions, dial }: Controls,
  key: string,
  repeat: boolean,
): Command | undefined {
  const step = DIAL_STEPS[key];
  if (step && dial) return turnDial(dial, dial.level + step);
  return repeat ? undefined : actions.find((action) => action.key === key)?.command;
}

export function listenToKeyboard(target: KeyboardTarget): void {
  window.addEventListener('keydown', (event) => {
    const key = keyOf(event);
    if (isForFocusedElement(event)) return;
    const command = commandFor(target.controls(), key, event.repeat);
    if (command) target.send(command);
    if (command || (!event.repeat && target.shortcut(key))) event.preventDefault();
  });
}
