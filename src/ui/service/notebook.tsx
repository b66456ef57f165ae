// What the cook has learnt of each regular. It holds all that "the usual" leaves out.
import type { JSX } from 'preact';

import type { Week } from '../../career/week/log.ts';
import { type Acquaintance, notebookOf } from '../../career/week/notebook.ts';
import { type Regular, REGULARS } from '../../content/service/regulars.ts';
import { DEFAULT_TUNING } from '../../content/tuning.ts';
import { dayOf } from '../../game/days.ts';
import { setupFor } from '../../game/plan.ts';
import { orderLines } from '../../game/ticket.ts';
import { Order } from '../ticket.tsx';
import { counted } from '../wording.ts';
import { Face } from './face.tsx';

/** By trust. */
const STANDINGS = ['Spells it all out.', 'Has stopped spelling it out.', 'Says only “the usual”.'];

function Entry({ regular, known }: { regular: Regular; known: Acquaintance }): JSX.Element {
  const { id, name, calling, usual, taste, knack } = regular;
  const day = dayOf({ title: usual.title, items: usual.items, steps: usual.steps, variation: 0 });
  const lines = orderLines(setupFor({ day, seed: 0, tuning: DEFAULT_TUNING }));
  return (
    <li class="ticket paper" data-crowded data-hides="nothing">
      <h3>
        <Face customer={id} expression={known.trust > 0 ? 'pleased' : 'content'} />
        {name}, {calling}
      </h3>
      <p class="taste">{taste.words}</p>
      {lines.map((line, index) => (
        <Order key={index} line={line} />
      ))}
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
