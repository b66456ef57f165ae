// What the player is playing with. Any button may show a key, so these are not handed down as props.
import { signal } from '@preact/signals';

import { PAD_BUTTONS, PAD_KEYS } from '../content/keys.ts';
import { type Device, keyFor, type KeyMap } from '../game/keys.ts';
import { capitalised } from '../recipe/words.ts';

/** Whichever was touched last. */
export const deviceInUse = signal<Device>(
  matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse',
);
/** Follows the saved setting. */
export const keyMap = signal<KeyMap>({});

const KEY_NAMES: Readonly<Record<string, string>> = {
  ' ': 'Space',
  escape: 'Esc',
  arrowleft: '←',
  arrowright: '→',
  arrowup: '↑',
  arrowdown: '↓',
};

/** What is printed on the key that the player has for a role. */
export function keyName(role: string): string {
  const key = keyFor(keyMap.value, role);
  return KEY_NAMES[key] ?? capitalised(key);
}

/** The same for the device in use, if it has a control for that role. */
export function controlName(role: string): string | undefined {
  if (role === '' || deviceInUse.value === 'touch') return undefined;
  if (deviceInUse.value !== 'pad') return keyName(role);
  return PAD_BUTTONS.find((button) => PAD_KEYS[button]?.includes(role));
}

/** The roles that turn a dial down and up. */
export function dialRoles(): readonly [down: string, up: string] {
  return deviceInUse.value === 'pad' ? ['-', '+'] : ['arrowleft', 'arrowright'];
}
