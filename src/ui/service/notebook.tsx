// What the cook has learnt of each regular. It holds all that "the usual" leaves out.
import type { JSX } from 'preact';

import type { Week } from '../../career/week/log.ts';
import { type Acquaintance, notebookOf } from '../../career/week/notebook.ts';
import { type Regular, REGULARS } from '../../content/service/regulars.ts';
import { DEFAULT_TUNING } from '../../content/tuning.ts';
import { dayOf } from '../../game/days.ts';
import { setupFor } from '../../game/plan.ts';
import { counted } from '../wording.ts';
import { Face } from './face.tsx';
import { TicketLines } from './ticket-in-hand.tsx';

/** By trust. */
const STANDINGS = [
  'Their ticket says everything.',
  'Their ticket is shorter now.',
  'Says only “the usual”.',
];

function Entry({ regular, known }: { regular: Regular; known: Acquaintance }): JSX.Element {
  const { id, name, calling, usual, taste, knack } = regular;
  const { title, items, steps, patience } = usual;
  const ticket = {
    for: id,
    title,
    items,
    steps,
    patience,
    taste,
    at: 0,
    trust: 0,
    bonus: 0,
    weights: {},
  };
  const day = dayOf({ title, items: {}, steps: [], tickets: [ticket] });
  return (
    <li class="ticket paper" data-crowded data-hides="nothing">
      <h3>
        <Face customer={id} expression={known.trust > 0 ? 'pleased' : 'content'} />
        {name}, {calling}
      </h3>
      <TicketLines ticket={0} setup={setupFor({ day, seed: 0, tuning: DEFAULT_TUNING })} />
      <p class="note">{knack}</p>
      <small>
        Pleased on {known.pleased} of {counted(known.visits, 'visit')}. {STANDINGS[known.trust]}
      </small>
    </li>
  );
}

export function Notebook({ weeks }: { weeks: readonly Week[] }): JSX.Element {
  const notebook = notebookOf(weeks);
  const strangers = REGULARS.filter(({ id }) => !notebook.has(id)).length;
  return (
    <section class="notebook">
      <h2>The notebook</h2>
      <ul>
        {REGULARS.map((regular) => {
          const known = notebook.get(regular.id);
          return known && <Entry key={regular.id} regular={regular} known={known} />;
        })}
      </ul>
      {strangers > 0 && <p>You have yet to meet {counted(strangers, 'regular')}.</p>}
    </section>
  );
}
