// Small notes from the game itself.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';

import { Button } from './button.tsx';
import { Modal } from './modal.tsx';
import type { Hold, Model, Props } from './model.ts';
import { CatchUpBar } from './overlays.tsx';
import { service } from './service/loading.ts';

const HOLD_WORDS: Readonly<Record<Exclude<Hold, 'opening'>, string>> = {
  left: 'Everything is as you left it.',
  newRules:
    'The rules have changed. Your moves were made again under the new ones, so have a look.',
  overtaken: 'This cook has gone further in another tab.',
  finished: 'This cook was served or binned in another tab.',
  notAtStake: 'Its week has gone on without this morning, or was given up, so it will not count.',
};

/** Holds a cook that has been brought back, with the kitchen in plain view. */
export function HeldSlip(props: Props): JSX.Element | null {
  const {
    model,
    intents: { orders },
  } = props;
  const { held, loading, changing, notice, menu } = model;
  const why = held.value;
  // Under a modal, a notice could not be answered.
  if (!why || loading.value || changing.value || notice.value || menu.value) return null;
  const OpeningSlip = service.value?.OpeningSlip;
  if (why === 'opening') return OpeningSlip ? <OpeningSlip {...props} /> : null;
  const carryOn = (): void =>
    why === 'overtaken' ? orders.backToMyCook() : void (held.value = null);
  return (
    <Modal class="resumed paper" label="Paused" onClose={carryOn}>
      <h2>Paused</h2>
      <p>{HOLD_WORDS[why]}</p>
      <Button main onPress={carryOn}>
        {why === 'overtaken' ? 'Carry on from there' : 'Carry on'}
      </Button>
      {why === 'notAtStake' && <Button onPress={() => (menu.value = 'service')}>The week</Button>}
      {model.canStartAgain.value && <Button onPress={() => orders.retry()}>Start again</Button>}
    </Modal>
  );
}

export function cannotSaveWords({ waitingCooks }: Model): string {
  const room =
    waitingCooks.value.length > 0 ? ' Binning cooks on the back burner may make room.' : '';
  return `This browser cannot save: its storage is full or switched off. Export your progress to keep it.${room}`;
}

/** Once a new save has begun beside it, only the settings speak of what was set aside. */
function saveTrouble(model: Model): string | null {
  const { cannotSave, setAside, career } = model;
  if (cannotSave.value) return cannotSaveWords(model);
  const [first] = setAside.value;
  if (!first || Object.keys(career.value.days).length > 0) return null;
  return `A save could not be read, and is kept as it was: ${first.reason}.`;
}

const STRANGE_PAD =
  'This browser does not know your gamepad’s layout, so the game cannot use it. If it has an X-input mode, try that. Keys, mouse and touch still work.';

interface Trouble {
  readonly text: string;
  readonly remedy?: ComponentChildren;
}

function troublesOf({ model, intents }: Props): Trouble[] {
  const text = saveTrouble(model);
  const remedy = model.cannotSave.value ? (
    <Button onPress={() => intents.saving.exportSave()}>Export</Button>
  ) : (
    <Button onPress={() => (model.menu.value = 'settings')}>See it</Button>
  );
  return [
    ...(text ? [{ text, remedy }] : []),
    ...(model.strangePad.value ? [{ text: STRANGE_PAD }] : []),
  ];
}

/** One trouble at a time. None of them stops the cook. */
export function TroubleSlip(props: Props): JSX.Element | null {
  const dismissed = useSignal<readonly string[]>([]);
  const trouble = troublesOf(props).find(({ text }) => !dismissed.value.includes(text));
  if (!trouble) return null;
  return (
    <div class="trouble-slip paper" role="alert">
      <p>{trouble.text}</p>
      {trouble.remedy}
      <Button onPress={() => (dismissed.value = [...dismissed.value, trouble.text])}>
        Dismiss
      </Button>
    </div>
  );
}

export function ChangingSlip({ model }: { model: Model }): JSX.Element | null {
  const share = model.caughtUp.value;
  // The curtain has its own bar.
  if (model.loading.value || (share === null && !model.changing.value)) return null;
  return (
    <div class="changing paper">
      {share === null ? 'One moment…' : <CatchUpBar share={share} />}
    </div>
  );
}
