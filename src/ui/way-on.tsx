// The parts of the scorecard that belong to the career.
import type { JSX } from 'preact';

import { canSkip, isCleared, TRIES_BEFORE_SKIP } from '../career/calendar.ts';
import { passes } from '../career/career.ts';
import { weekOf } from '../career/occasion.ts';
import { streakOn } from '../career/streak.ts';
import type { WayOn } from '../career/way-on.ts';
import { purseOf, stageOf, type Week } from '../career/week/log.ts';
import { SERVICE_OPENS_AFTER } from '../content/service/week.ts';
import { listed } from '../recipe/words.ts';
import { GRADE_FROM } from '../scoring/scorecard.ts';
import { Button } from './button.tsx';
import type { Model, Props } from './model.ts';
import { counted, pounds } from './wording.ts';

const LABELS: Readonly<Record<WayOn['to'], string | null>> = {
  day: 'Next day',
  skip: 'Skip the day',
  ending: 'Closing time',
  endless: 'Next order',
  calendar: 'Calendar',
  today: 'Other orders',
  service: 'The week',
  stove: 'Cook on',
  myTurn: 'My turn',
  myKitchen: 'My kitchen',
  nowhere: null,
};

function weekNews(week: Week | undefined): string[] {
  if (!week) return [];
  const purse = `The purse has ${pounds(purseOf(week))}.`;
  const ending = {
    finished: 'That is the week.',
    closed: 'A morning below grade C ends the week.',
  };
  const stage = stageOf(week);
  return stage === 'finished' || stage === 'closed' ? [ending[stage], purse] : [purse];
}

function newsOf({ reward, order, career }: Model, score: number): string[] {
  if (!reward.value || !order.value) return [];
  const { previousBest, opened } = reward.value;
  const { occasion } = order.value;
  const news: string[] = [];
  if (previousBest !== undefined && score !== previousBest) {
    const best = previousBest.toFixed(1);
    news.push(score > previousBest ? `A new best, up from ${best}.` : `Your best is ${best}.`);
  }
  if (opened.length > 0) news.push(`Open on the calendar: ${listed(opened).toLowerCase()}.`);
  if (
    occasion.kind === 'calendar' &&
    occasion.day === SERVICE_OPENS_AFTER &&
    passes(score) &&
    !passes(previousBest)
  )
    news.push('Breakfast service is open, in the menu.');
  news.push(...weekNews(weekOf(career.value, occasion)));
  if (occasion.kind === 'daily' && passes(score))
    news.push(`A streak of ${counted(streakOn(career.value, occasion.date), 'day')}.`);
  if (occasion.kind === 'calendar' && !isCleared(career.value, occasion.day)) {
    const skipping = canSkip(career.value, occasion.day)
      ? 'Or skip it, and come back.'
      : `After ${TRIES_BEFORE_SKIP} tries it can be skipped.`;
    news.push(`Grade C passes the day. ${skipping}`);
  }
  return news;
}

/** The tip, and whatever else this plate has changed. */
export function Takings({ model, score }: { model: Model; score: number }): JSX.Element | null {
  const tip = model.reward.value?.tip ?? 0;
  const news = newsOf(model, score);
  if (tip === 0 && news.length === 0) return null;
  return (
    <p class="takings">
      {tip > 0 && (
        <b class="coin">
          {pounds(tip)} {model.order.value?.occasion.kind === 'week' ? 'taken' : 'tip'}
        </b>
      )}
      <span>{news.join(' ')}</span>
    </p>
  );
}

export function WayOnButtons({ model, intents, score }: Props & { score: number }): JSX.Element {
  const { to } = model.wayOn.value;
  const label = LABELS[to];
  const mine = model.order.value !== null && !model.lesson.value;
  const satisfied =
    !mine || to === 'stove' || to === 'service' || (score >= GRADE_FROM.B && label !== null);
  return (
    <>
      {mine && (
        <Button shortcut="r" main={!satisfied} onPress={() => intents.orders.retry()}>
          {to === 'service' ? 'Practise' : 'Try again'}
        </Button>
      )}
      {mine && !satisfied && <Button onPress={() => intents.orders.showMe()}>Show me</Button>}
      {label && (
        <Button shortcut="n" main={satisfied} onPress={() => intents.orders.moveOn()}>
          {label}
        </Button>
      )}
    </>
  );
}
