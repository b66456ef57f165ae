// The orders that are up, pinned to a board.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';

import type { Day } from '../../recipe/day.ts';
import { LAST_DAY } from '../../content/tracks.ts';
import { DEFAULT_TUNING } from '../../content/tuning.ts';
import { canSkip, isFinished } from '../../career/calendar.ts';
import { type Career, passes } from '../../career/career.ts';
import { bestScore, endlessPassed, isVisiting, nextEndlessIndex } from '../../career/occasion.ts';
import { longestStreak, streakOn } from '../../career/streak.ts';
import { dailyOrder, endlessOrder } from '../../game/orders.ts';
import { gradeFor } from '../../scoring/scorecard.ts';
import { Button } from '../button.tsx';
import type { Props } from '../model.ts';
import { setupFor } from '../../game/plan.ts';
import { orderLines } from '../../game/ticket.ts';
import { OpenSlip } from '../sharing/open-slip.tsx';
import { Stamp } from '../stamp.tsx';
import { counted, headingOf, isoDateOf, shortDate } from '../wording.ts';
import { Icon } from './icons.tsx';
import { WaitingSlip } from './waiting-slip.tsx';

const DAY_MS = 24 * 60 * 60 * 1000;
const DATE_CHECK_MS = 1000;
const WEEK = [6, 5, 4, 3, 2, 1, 0];
const WEEKDAY = new Intl.DateTimeFormat('en-GB', { weekday: 'narrow', timeZone: 'UTC' });

function Dishes({ day, best }: { day: Day; best?: number }): JSX.Element {
  return (
    <div class="dishes">
      {orderLines(setupFor({ day, seed: 0, tuning: DEFAULT_TUNING })).map(
        ({ dish, wanted }, index) => (
          <p key={index}>
            {dish}, <u>{wanted}</u>
          </p>
        ),
      )}
      {best !== undefined && <Stamp grade={gradeFor(best)} />}
    </div>
  );
}

function OnTheStove({ model, intents: { orders } }: Props): JSX.Element {
  const order = model.order.value;
  if (!order) {
    return (
      <section class="slip paper">
        <h2>Somebody else's cook</h2>
        <p class="aside">Your own kitchen is as you left it.</p>
        <Button onPress={() => orders.goHome()}>My kitchen</Button>
      </section>
    );
  }
  const { day, occasion } = order;
  const career = model.career.value;
  const skip = (): void => {
    orders.skip(day);
    orders.moveOn();
  };
  return (
    <section class="slip paper">
      <h2>{headingOf(day, occasion)}</h2>
      {day.tickets ? (
        <p class="dishes">{counted(day.tickets.length, 'ticket')}</p>
      ) : (
        <Dishes day={day} best={bestScore(career, occasion)} />
      )}
      <p class="aside">Stuck? The careful cook will do this very order while yours waits.</p>
      <div class="choices">
        <Button onPress={() => orders.showMe()}>Show me</Button>
        {model.lesson.value ? (
          <Button onPress={() => orders.backToMyCook()}>My turn</Button>
        ) : (
          model.canStartAgain.value && <Button onPress={() => orders.retry()}>Start again</Button>
        )}
        {occasion.kind === 'calendar' && canSkip(career, occasion.day) && (
          <Button onPress={skip}>Skip the day</Button>
        )}
        {isVisiting(occasion) && <Button onPress={() => orders.goHome()}>My kitchen</Button>}
      </div>
    </section>
  );
}

function Week({ career, now }: { career: Career; now: number }): JSX.Element {
  return (
    <ol class="week" aria-label="The last seven days">
      {WEEK.map((daysAgo) => {
        const time = now - daysAgo * DAY_MS;
        const score = career.daily[isoDateOf(time)];
        return (
          <li key={daysAgo} data-passed={passes(score)}>
            <b>{score !== undefined && gradeFor(score)}</b>
            {WEEKDAY.format(time)}
          </li>
        );
      })}
    </ol>
  );
}

/** The board can be left open past midnight. A timer for that moment would stop while the machine slept. */
export function useNow(): number {
  const now = useSignal(Date.now());
  useEffect(() => {
    const timer = setInterval(() => {
      if (isoDateOf(Date.now()) !== isoDateOf(now.value)) now.value = Date.now();
    }, DATE_CHECK_MS);
    return () => clearInterval(timer);
  }, [now]);
  return now.value;
}

function Daily({ model, intents }: Props): JSX.Element {
  const career = model.career.value;
  const now = useNow();
  const date = isoDateOf(now);
  const { day } = dailyOrder(date);
  const streak = streakOn(career, date);
  const longest = longestStreak(career);
  return (
    <section class="slip paper">
      <h2>
        Daily, {shortDate(date)} · {day.title}
      </h2>
      <Dishes day={day} best={career.daily[date]} />
      <Week career={career} now={now} />
      <p class="aside">
        {streak > 0
          ? `A streak of ${counted(streak, 'day')}.`
          : 'The same for everyone. Grade C starts a streak.'}
        {longest > streak && ` Your longest is ${longest}.`}
      </p>
      <Button onPress={() => intents.orders.playDaily()}>Cook the daily order</Button>
    </section>
  );
}

function Endless({ model, intents }: Props): JSX.Element {
  const career = model.career.value;
  if (!isFinished(career) && !model.practice.value) {
    return (
      <section class="slip paper shut">
        <h2>Endless orders</h2>
        <Icon name="lock" />
        <p class="aside">After day {LAST_DAY}, they keep coming.</p>
      </section>
    );
  }
  const index = nextEndlessIndex(career);
  const { day } = endlessOrder(index);
  return (
    <section class="slip paper">
      <h2>
        Endless, No. {index + 1} · {day.title}
      </h2>
      <Dishes day={day} />
      <p class="aside">{counted(endlessPassed(career), 'plate')} passed so far.</p>
      <Button onPress={() => intents.orders.playEndless()}>Take the next order</Button>
    </section>
  );
}

export function TodayPage(props: Props): JSX.Element {
  return (
    <>
      <OnTheStove {...props} />
      <Daily {...props} />
      <WaitingSlip {...props} />
      <Endless {...props} />
      <OpenSlip {...props} />
    </>
  );
}
