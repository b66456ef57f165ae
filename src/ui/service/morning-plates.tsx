// The card of a morning: every plate, and what was said of whichever is chosen.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { type PlateVerdict, worstOf } from '../../game/service/plates.ts';
import type { Ticket } from '../../recipe/day.ts';
import { Button } from '../button.tsx';
import { adviceOn } from '../marks.ts';
import { Marks } from '../marks-view.tsx';
import { Stamp } from '../stamp.tsx';
import { pounds } from '../wording.ts';
import { Face } from './face.tsx';
import { paintPlate, PICTURE_PIXELS } from './plate-picture.ts';
import { expressionAfter } from './rail-view.ts';

function Picture({ pieces }: PlateVerdict): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => paintPlate(canvas.current!.getContext('2d')!, pieces), [pieces]);
  return <canvas ref={canvas} width={PICTURE_PIXELS} height={PICTURE_PIXELS} />;
}

interface PlatesProps {
  readonly plates: readonly PlateVerdict[];
  readonly tickets: readonly Ticket[];
  readonly showsMarks: boolean;
}

/** It opens on the plate that has most to teach. */
export function MorningPlates({ plates, tickets, showsMarks }: PlatesProps): JSX.Element {
  const picked = useSignal<number | null>(null);
  const worst = worstOf(plates);
  const chosen = plates[picked.value ?? -1] ?? worst;
  const { customer, title, served, score, tip, lines } = chosen.result;
  const advice = adviceOn(chosen.result);
  return (
    <>
      <div class="served-plates" role="group" aria-label="The plates">
        {plates.map((plate) => (
          <Button
            key={plate.ticket}
            label={`${plate.result.customer}, ${plate.result.title}: grade ${plate.result.grade}`}
            attributes={{ 'aria-current': plate === chosen || undefined }}
            onPress={() => (picked.value = plate.ticket)}
          >
            <Picture {...plate} />
            <Face
              customer={tickets[plate.ticket]!.for}
              expression={expressionAfter(plate.result)}
            />
            <Stamp grade={plate.result.grade} />
          </Button>
        ))}
      </div>
      <div class="one-plate" aria-live="polite">
        <p>
          <b>{customer}</b>, {title.toLowerCase()}:{' '}
          {served
            ? `${score.toFixed(1)}, and ${tip > 0 ? pounds(tip) : 'no tip'}`
            : 'left without it'}
        </p>
        <q>{lines[0]}</q>
        {advice && <p class="advice">{advice}</p>}
      </div>
      {showsMarks && <Marks result={chosen.result} maps={chosen.maps} />}
    </>
  );
}
