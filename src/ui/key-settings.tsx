import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';

import { KEY_USES } from '../content/keys.ts';
import { canBeChosen, keyOf, roleOf, withKey } from '../game/keys.ts';
import { Button } from './button.tsx';
import { keyMap, keyName } from './devices.ts';
import type { Props } from './model.ts';

const INVITATION = 'Pick one, then press its new key.';
/** An object lists its digits first, and they matter least. */
const ROLES = Object.keys(KEY_USES).toSorted((a, b) => Number(/\d/.test(a)) - Number(/\d/.test(b)));

/** Says which keys some roles have. */
function describe(roles: readonly string[]): string {
  return [...new Set(roles)]
    .filter((role) => ROLES.includes(role))
    .map((role) => `${KEY_USES[role]}: ${keyName(role)}.`)
    .join(' ');
}

export function KeySettings({ intents }: Props): JSX.Element {
  const listening = useSignal<string | null>(null);
  const news = useSignal(INVITATION);

  function assign(role: string, key: string): string {
    if (key === 'escape') return INVITATION;
    if (!canBeChosen(key)) return 'That key cannot be used. Pick again.';
    const displaced = roleOf(keyMap.value, key);
    intents.saving.changeSettings({ keys: withKey(keyMap.value, role, key) });
    return describe([role, displaced]);
  }

  function hear(event: KeyboardEvent): void {
    if (listening.value === null || event.key === 'Tab') return;
    // Or the key would also press this button again, or close the settings.
    event.preventDefault();
    if (event.repeat) return;
    news.value = assign(listening.value, keyOf(keyMap.value, event));
    listening.value = null;
  }

  function reset(): void {
    intents.saving.changeSettings({ keys: {} });
    news.value = 'Every key is as it came.';
  }

  const row = (role: string): JSX.Element => (
    <button
      key={role}
      type="button"
      aria-pressed={listening.value === role}
      onClick={({ currentTarget }) => {
        // Safari gives a clicked button no focus, and so no keys.
        currentTarget.focus();
        listening.value = role;
      }}
      onKeyDown={hear}
      onBlur={() => (listening.value = null)}
    >
      {KEY_USES[role]} <kbd>{listening.value === role ? 'Press a key' : keyName(role)}</kbd>
    </button>
  );
  return (
    <details class="keys">
      <summary>Change the keys</summary>
      <p role="status">{news.value}</p>
      <div>{ROLES.map(row)}</div>
      <Button onPress={reset}>Reset the keys</Button>
    </details>
  );
}
