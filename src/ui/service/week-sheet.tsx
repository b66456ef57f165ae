// One week: its mornings so far, what has been chosen, and what is to be done next.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';

import {
  choicesIn,
  entriesOf,
  isUnderWay,
  purseOf,
  type Stage,
  stageOf,
  type Week,
} from '../../career/week/log.ts';
import { canAfford, givenUp, withChoice } from '../../career/week/week.ts';
import type { Choice } from '../../content/service/choices.ts';
import { MENU, type MenuDish } from '../../content/service/menu.ts';
import { MORNINGS } from '../../content/service/week.ts';
import { choicesCalled } from '../../game/service/composing.ts';
import { offersAfter } from '../../game/service/offers.ts';
import { gradeFor } from '../../scoring/scorecard.ts';
import { Button } from '../button.tsx';
import type { Props } from '../model.ts';
import { Stamp } from '../stamp.tsx';
import { pounds } from '../wording.ts';
import { ChoiceDrawing } from './choice-drawings.tsx';

const KINDS: Readonly<Record<Choice['kind'], string>> = {
  dish: 'For the menu',
  gear: 'Gear',
  trouble: 'A trouble that pays',
};
const ENDINGS: Readonly<Partial<Record<Stage, string>>> = {
  finished: 'Seven mornings, and the door still on its hinges.',
  closed: 'A morning below grade C has closed the kitchen for the week.',
  givenUp: 'You gave this one up.',
};
const LETTERS_OF_A_DAY = 3;

function termsOf({ price, pays, dish, party }: Choice): string {
  if (price) return `Costs ${pounds(price)}`;
  if (pays) return `Pays ${pounds(pays)} a morning${party ? ', and their tips' : ''}`;
  const { bonus = 0 }: MenuDish = MENU[dish!];
  return `One more customer’s tip each morning${bonus > 0 ? `, and ${pounds(bonus)} on top` : ''}`;
}

function Offers({ week, intents }: Pick<Props, 'intents'> & { week: Week }): JSX.Element {
  const picked = useSignal<Choice | null>(null);
  const choice = picked.value;
  const tomorrow = MORNINGS[choicesIn(week).length + 1]!.name;
  const confirm = (): void => {
    if (!choice) return;
    const next = withChoice(week, choice);
    intents.saving.keepWeek(next);
    intents.orders.playWeek(next);
  };
  return (
    <>
      <p class="ask">Choose one, for the rest of the week.</p>
      <div class="offers" role="group" aria-label="Choose one">
        {offersAfter(choicesIn(week), week.seed).map((offer) => (
          <Button
            key={offer.id}
            whyNot={canAfford(offer, week) ? undefined : 'The purse does not run to it.'}
            attributes={{ 'aria-pressed': offer === choice }}
            onPress={() => canAfford(offer, week) && (picked.value = offer)}
          >
            <ChoiceDrawing id={offer.id} />
            <small>{KINDS[offer.kind]}</small>
            <b>{offer.name}</b>
            <span>{offer.blurb}</span>
            <em>
              {termsOf(offer)}
              {!canAfford(offer, week) && ', which you have not got'}
            </em>
          </Button>
        ))}
      </div>
      <Button
        main={choice !== null}
        whyNot={choice ? undefined : 'Choose one first.'}
        onPress={confirm}
      >
        {choice ? `Take it, and open on ${tomorrow}` : 'Choose one first'}
      </Button>
    </>
  );
}

export function WeekSheet({ week, intents }: Props & { week: Week }): JSX.Element {
  const isDoomed = useSignal(false);
  const [stage, mornings, chosen] = [
    stageOf(week),
    entriesOf('morning', week),
    choicesCalled(choicesIn(week)),
  ];
  return (
    <section class="week-sheet">
      <h2>
        Week No. {week.seed} <b class="coin">{pounds(purseOf(week))}</b>
      </h2>
      <ol class="mornings" aria-label="Its mornings">
        {MORNINGS.map(({ name }, index) => {
          const morning = mornings[index];
          return (
            <li
              key={name}
              aria-current={isUnderWay(week) && index === mornings.length ? 'step' : undefined}
            >
              {name.slice(0, LETTERS_OF_A_DAY)}
              {morning ? <Stamp grade={gradeFor(morning.score)} /> : <span class="to-come" />}
              {morning && pounds(morning.takings)}
            </li>
          );
        })}
      </ol>
      {chosen.length > 0 && (
        <ul class="chosen" aria-label="What has been chosen">
          {chosen.map(({ id, name }) => (
            <li key={id}>
              <ChoiceDrawing id={id} /> {name}
            </li>
          ))}
        </ul>
      )}
      {ENDINGS[stage] && <p class="ask">{ENDINGS[stage]}</p>}
      {stage === 'choice' && <Offers key={week.log.length} week={week} intents={intents} />}
      {stage === 'morning' && (
        <Button main onPress={() => intents.orders.playWeek(week)}>
          To {MORNINGS[mornings.length]?.name} morning
        </Button>
      )}
      {isUnderWay(week) && (
        <p class="giving-up">
          {/* The answer is on the other button, so that a double click gives nothing up. */}
          <button type="button" class="link" onClick={() => (isDoomed.value = !isDoomed.value)}>
            {isDoomed.value ? 'Keep it' : 'Give up this week'}
          </button>
          {isDoomed.value && (
            <Button onPress={() => intents.saving.keepWeek(givenUp(week))}>Yes, give it up</Button>
          )}
        </p>
      )}
    </section>
  );
}
