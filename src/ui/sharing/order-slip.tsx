// "Make this an order", on the card of a plate from the open kitchen.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Ordering } from '../../game/ordering.ts';
import { dayText } from '../../formats/day.ts';
import { Button } from '../button.tsx';
import { download } from '../download.ts';
import { LinkRow } from './share-row.tsx';
import type { SharingIntents } from './viewing.ts';

interface OrderSlipProps {
  readonly ordering: Ordering;
  readonly sharing: SharingIntents;
}

function Order({ ordering: { day, leftOut }, sharing }: OrderSlipProps): JSX.Element {
  const slip = useRef<HTMLElement>(null);
  // It takes the place of the button that had the focus.
  useLayoutEffect(() => slip.current!.focus(), []);
  const notes = day ? leftOut : [...leftOut, 'There is nothing here to ask of a cook.'];
  return (
    <section class="order-slip" aria-label="The order" tabIndex={-1} ref={slip}>
      {day && <h2>Order: {day.title}</h2>}
      {notes.length > 0 && <p>{notes.join(' ')}</p>}
      {day && (
        <LinkRow
          noun="order"
          copyLabel="Copy order link"
          makeLink={() => sharing.linkToOrder(day)}
          others={{
            'Save day file': () =>
              download(
                'toastsim-order.json',
                new Blob([dayText(day)], { type: 'application/json' }),
              ),
            'Cook it': () => sharing.cookOrder(day),
          }}
        />
      )}
    </section>
  );
}

export function OrderSlip(props: OrderSlipProps): JSX.Element {
  const isAsked = useSignal(false);
  return isAsked.value ? (
    <Order {...props} />
  ) : (
    <p class="order-slip">
      <Button onPress={() => (isAsked.value = true)}>Make this an order</Button>
    </p>
  );
}
