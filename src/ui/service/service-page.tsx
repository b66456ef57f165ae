// The menu's page for breakfast service: the weeks under way, new ones, and the notebook.
import './week.css';

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';

import { isServiceOpen } from '../../career/calendar.ts';
import { weekOf } from '../../career/occasion.ts';
import { isUnderWay, purseOf, type Week } from '../../career/week/log.ts';
import { sharedSeedOn, WEEK_SEEDS } from '../../career/week/orders.ts';
import { SERVICE_OPENS_AFTER } from '../../content/service/week.ts';
import { MAX_SEED } from '../../game/plan.ts';
import { Button } from '../button.tsx';
import { Icon } from '../menu/icons.tsx';
import { useNow } from '../menu/today-page.tsx';
import type { Props } from '../model.ts';
import { isoDateOf, pounds } from '../wording.ts';
import { Notebook } from './notebook.tsx';
import { WeekSheet } from './week-sheet.tsx';

const PITCH =
  'Seven mornings, with up to four tickets open at once. After each you choose a dish, some gear or a trouble that pays. Your score is what is in the purse on Sunday. From Tuesday, a morning below grade C ends it. Your calendar and your own tips are never touched.';

function bestOf(weeks: readonly Week[]): string {
  const purses = weeks.filter((week) => !isUnderWay(week)).map(purseOf);
  return purses.length > 0 ? ` Your best is ${pounds(Math.max(...purses))}.` : '';
}

function NewWeek({ model, intents }: Props): JSX.Element {
  const { weeks } = model.career.value;
  const shared = sharedSeedOn(isoDateOf(useNow()));
  const typed = useSignal('');
  const text = typed.value.trim();
  const isSeed = /^\d*$/.test(text) && Number(text) <= MAX_SEED;

  function begin(seed: number): void {
    const week = { seed, begun: Date.now(), log: [] };
    intents.saving.keepWeek(week);
    intents.orders.playWeek(week);
  }

  return (
    <section class="new-week">
      <h2>A new week</h2>
      <p>{PITCH}</p>
      <div>
        <Button main={!weeks.some(isUnderWay)} onPress={() => begin(shared)}>
          Start this week’s
        </Button>
        <small>
          No. {shared}, the same for everyone until Monday.
          {bestOf(weeks.filter(({ seed }) => seed === shared))}
        </small>
      </div>
      <div>
        <Button
          whyNot={isSeed ? undefined : 'A seed is a whole number.'}
          onPress={() =>
            isSeed && begin(text ? Number(text) : Math.floor(Math.random() * WEEK_SEEDS))
          }
        >
          Start another
        </Button>
        <input
          aria-label="Seed"
          inputMode="numeric"
          placeholder="any seed"
          size={10}
          value={typed.value}
          aria-invalid={!isSeed}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
        <small role="status">
          {isSeed ? bestOf(weeks) : `A seed is a whole number, up to ${MAX_SEED}.`}
        </small>
      </div>
    </section>
  );
}

export function ServicePage(props: Props): JSX.Element {
  const career = props.model.career.value;
  if (!isServiceOpen(career) || props.model.practice.value) {
    return (
      <section class="new-week">
        <h2>Breakfast service</h2>
        <p>{PITCH}</p>
        <p class="shut">
          <Icon name="lock" />{' '}
          {isServiceOpen(career)
            ? 'A week is for your own hand, outside the lab.'
            : `It opens after day ${SERVICE_OPENS_AFTER}.`}
        </p>
      </section>
    );
  }
  const latest = weekOf(career, props.model.order.value?.occasion) ?? career.weeks.at(-1);
  const shown = career.weeks.filter((week) => week === latest || isUnderWay(week)).toReversed();
  return (
    <>
      {shown.map((week, index) => (
        <WeekSheet key={`${week.begun} ${index}`} week={week} {...props} />
      ))}
      <NewWeek {...props} />
      <Notebook weeks={career.weeks} />
    </>
  );
}
