// The stations to turn to, in a kitchen with too many for a cell each.
import type { JSX } from 'preact';

import type { KitchenControls } from '../game/controls.ts';
import type { Action } from '../recipe/controls.ts';
import { Button } from './button.tsx';
import type { Intents } from './intents.ts';

/** More would not fit under a name. */
const MOST_DOTS = 5;

/**
 * A rail of tabs under the bar. With `sheet`, where there is no room for that, they take the bar's
 * place until one is chosen. Each has a dot for every piece of food that is there.
 */
export function Ways({
  controls: { buttons, focus, loads },
  intents,
  sheet,
}: {
  controls: KitchenControls;
  intents: Intents;
  sheet?: { readonly rows: number; close(): void };
}): JSX.Element {
  const { ways } = buttons;
  const columns = sheet ? Math.ceil((ways.length + 1) / sheet.rows) : ways.length;

  function tab(way: Action): JSX.Element {
    const { id, label, brief, key, prominence, whyNot, command } = way;
    const isHere = command['station'] === focus;
    const pieces = loads.filter(
      ({ ids, station }) => ids.length === 1 && station === command['station'],
    );
    const press = (): void => {
      if ((sheet && isHere) || intents.act(way)) sheet?.close();
    };
    return (
      <Button
        key={id}
        action={id}
        label={label}
        shortcut={key}
        main={prominence === 'main' && !whyNot}
        whyNot={whyNot}
        attributes={{ 'data-place': id, 'aria-current': isHere || undefined }}
        onPress={press}
      >
        {brief}
        <span
          class="dots"
          aria-hidden="true"
          style={{ '--dots': Math.min(pieces.length, MOST_DOTS) }}
        />
      </Button>
    );
  }

  return (
    <div
      class={sheet ? 'cells ways' : 'cells ways rail'}
      role="group"
      aria-label="Where to turn"
      style={{ '--columns': columns }}
    >
      {ways.map(tab)}
      {sheet && (
        <Button
          expanded
          attributes={{ style: { gridArea: '-2 / -2' } }}
          onPress={() => sheet.close()}
        >
          Back
        </Button>
      )}
    </div>
  );
}
