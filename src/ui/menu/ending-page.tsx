import type { JSX } from 'preact';

import { letterFor } from '../../career/letter.ts';
import { Button } from '../button.tsx';
import type { Props } from '../model.ts';
import { Stamp } from '../stamp.tsx';

/** The judge's letter, lying on the pictures of all the best plates. */
export function EndingPage({ model, intents }: Props): JSX.Element {
  const career = model.career.value;
  const { score, grade, paragraphs } = letterFor(career);
  const pictures = Object.values(career.days).flatMap(({ picture }) => picture ?? []);
  return (
    <>
      <div class="plates" aria-hidden="true">
        {pictures.map((picture, index) => (
          <img key={index} src={picture} alt="" style={{ '--index': index }} />
        ))}
      </div>
      <article class="letter paper">
        <h2>Closing time</h2>
        <p>Dear cook,</p>
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <div class="signed">
          <p>
            The judge
            <small>{score.toFixed(1)} out of 10, over all</small>
          </p>
          <Stamp grade={grade} />
        </div>
        <Button main onPress={() => intents.orders.playEndless()}>
          Open for endless orders
        </Button>
      </article>
    </>
  );
}
