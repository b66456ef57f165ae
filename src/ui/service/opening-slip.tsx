import type { JSX } from 'preact';

import { weekAtStake } from '../../career/occasion.ts';
import { type Mood, MOODS } from '../../sim/service/rail.ts';
import { counted } from '../wording.ts';
import { Button } from '../button.tsx';
import { Modal } from '../modal.tsx';
import type { Props } from '../model.ts';
import { Face } from './face.tsx';

const MOODS_SHOWN = Object.keys(MOODS) as Mood[];

/** A morning waits behind this until the player opens the door. */
export function OpeningSlip({ model }: Props): JSX.Element {
  const { title, tickets = [] } = model.plan.value!.day;
  const week = weekAtStake(model.career.value, model.order.value?.occasion);
  const open = (): void => void (model.held.value = null);
  return (
    <Modal class="opening paper" label={title} onClose={open}>
      <h2>
        {title} · {counted(tickets.length, 'customer')}
      </h2>
      <ol>
        <li>
          <b>Press a face</b> to take up that ticket. Its plate comes to you, and what you cook is
          for them.
        </li>
        <li>
          <b>Ring the bell</b> to send it out. It is marked on its cooking, and on being hot and
          prompt.
        </li>
        <li>
          <b>Keep things going.</b> While one toasts, start the next. They will show you how long
          they can wait:
        </li>
      </ol>
      <p class="moods">
        {MOODS_SHOWN.map((mood) => (
          <Face key={mood} customer="deidre" expression={mood} />
        ))}
      </p>
      {week && week.log.length > 0 && <p>A morning below grade C ends the week.</p>}
      <Button main onPress={open}>
        Open the door
      </Button>
    </Modal>
  );
}
