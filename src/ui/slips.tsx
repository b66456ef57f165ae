// Small notes from the game itself.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';

import { Button } from './button.tsx';
import { Modal } from './modal.tsx';
import type { Model, Props } from './model.ts';

/** Holds a cook that has been brought back, with the kitchen in plain view. */
export function ResumedSlip({ model, intents }: Props): JSX.Element | null {
  const { resumed, loading, changing, notice } = model;
  // Under a modal, a notice could not be answered.
  if (!resumed.value || loading.value || changing.value || notice.value) return null;
  const carryOn = (): void => void (resumed.value = false);
  return (
    <Modal class="resumed paper" label="Paused" onClose={carryOn}>
      <h2>Paused</h2>
      <p>Everything is as you left it.</p>
      <Button main onPress={carryOn}>
        Carry on
      </Button>
      <Button onPress={() => intents.orders.retry()}>Start again</Button>
    </Modal>
  );
}

export const CANNOT_SAVE =
  'This browser cannot save: its storage is full or switched off. Export your progress to keep it.';

/** Once a new save has begun beside it, only the settings speak of what was set aside. */
function saveTrouble({ cannotSave, setAside, career }: Model): string | null {
  if (cannotSave.value) return CANNOT_SAVE;
  const [first] = setAside.value;
  if (!first || Object.keys(career.value.days).length > 0) return null;
  return `A save could not be read, and is kept as it was: ${first.reason}.`;
}

export function SaveSlip({ model, intents }: Props): JSX.Element | null {
  const dismissed = useSignal<readonly string[]>([]);
  const trouble = saveTrouble(model);
  if (!trouble || dismissed.value.includes(trouble)) return null;
  return (
    <div class="save-slip paper" role="alert">
      <p>{trouble}</p>
      {model.cannotSave.value ? (
        <Button onPress={() => intents.saving.exportSave()}>Export</Button>
      ) : (
        <Button onPress={() => (model.menu.value = 'settings')}>See it</Button>
      )}
      <Button onPress={() => (dismissed.value = [...dismissed.value, trouble])}>Dismiss</Button>
    </div>
  );
}

export function ChangingSlip({ model }: { model: Model }): JSX.Element | null {
  return model.changing.value ? <p class="changing paper">One moment…</p> : null;
}
