import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

import { RULES_VERSION } from '../../content/tuning.ts';
import { hasEdits, type LabWork, readLabCook } from '../../formats/lab-work.ts';
import { messageOf } from '../../formats/text/input-error.ts';
import { TICK_SECONDS } from '../../sim/clock.ts';
import { Modal } from '../../ui/modal.tsx';
import type { Workbench } from '../workbench.ts';
import type { Why } from './asides.ts';
import { ChangesView, describeEdits } from './changes-view.tsx';
import type { Offer } from './offers.ts';

const WHY: Readonly<Record<Why, string>> = {
  closed: 'Left in a tab that was closed',
  save: 'Set aside when a save changed the same thing',
  replaced: 'Set aside to make room for other edits',
  reset: 'Set aside by Reset all',
};

export function describeAside({ aside }: LabWork): string {
  if (!aside) return 'Set aside';
  const when = new Date(aside.atMs).toLocaleString('en-GB', {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return `${WHY[aside.why]}, ${when}`;
}

function describeCook(packed: unknown): string {
  try {
    const { day, seed, tick, rules } = readLabCook(packed);
    const seconds = (tick * TICK_SECONDS).toFixed(1);
    const caution =
      rules === RULES_VERSION ? '' : ' It was made under other rules, and may go differently.';
    return `Its cook takes the place of yours: ${day.title}, seed ${seed}, at ${seconds} s.${caution}`;
  } catch (error) {
    return `Its cook cannot be opened (${messageOf(error)}), but its edits can.`;
  }
}

export function OfferDialog({ bench, offer }: { bench: Workbench; offer: Offer }): JSX.Element {
  const { offers, asides, edits, tuning } = bench;
  const { work, key } = offer;
  const fitted = useMemo(() => ({ ...work, shaders: edits.fitted(work.shaders) }), [work]);
  const { displaced } = offers.outcomeOf(offer);
  const title = key ? describeAside(work) : 'Run this lab link?';

  function discard(): void {
    asides.remove(key!);
    offers.close();
  }

  return (
    <Modal class="lab lab-dialog" label={title} onClose={() => offers.close()}>
      <h1>{title}</h1>
      <p>
        {hasEdits(work)
          ? `It changes ${describeEdits(work)}.`
          : 'It changes no shader and no tuning.'}{' '}
        {work.cook !== undefined && describeCook(work.cook)}
      </p>
      {hasEdits(work) && <ChangesView work={fitted} defaults={tuning.defaults.value} />}
      {hasEdits(displaced) && (
        <p class="hint">
          Your own edits to {describeEdits(displaced)} will be set aside, and can be taken up again.
        </p>
      )}
      <div class="control-row">
        {key && <button onClick={discard}>Throw away</button>}
        <span class="grow" />
        <button class="main" onClick={() => offers.close()}>
          Not now
        </button>
        <button class="primary" onClick={() => void offers.accept(offer)}>
          {key ? 'Take them up' : 'Run it'}
        </button>
      </div>
    </Modal>
  );
}
