import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

import type { Day } from '../../recipe/day.ts';
import { DAYS } from '../../content/days.ts';
import { type Track, TRACKS } from '../../content/tracks.ts';
import {
  canSkip,
  daysOf,
  isCleared,
  isFinished,
  isOpen,
  waitingFor,
} from '../../career/calendar.ts';
import { type DayRecord, passes } from '../../career/career.ts';
import { gradeFor } from '../../scoring/scorecard.ts';
import { Button } from '../button.tsx';
import type { Props } from '../model.ts';
import { Stamp } from '../stamp.tsx';
import { Icon } from './icons.tsx';

/** The best plate, or the empty one that waits for it. */
function Photo({ record, open }: { record: DayRecord | undefined; open: boolean }): JSX.Element {
  if (record?.picture) return <img class="photo" src={record.picture} alt="" />;
  return <span class={open ? 'photo empty' : 'photo'}>{!open && <Icon name="lock" />}</span>;
}

function DayCard({ model, intents, day }: Props & { day: Day }): JSX.Element {
  const career = model.career.value;
  const record = career.days[day.number];
  const open = model.practice.value || record !== undefined || isOpen(career, day.number);
  const occasion = model.order.value?.occasion;
  const current = occasion?.kind === 'calendar' && occasion.day === day.number;
  // There is nothing to bring back: it is here.
  const underWay = current && !model.outcome.value && !model.lesson.value;
  return (
    <li>
      <button
        type="button"
        class="day"
        disabled={!open}
        aria-current={current}
        onClick={() => (underWay ? (model.menu.value = null) : intents.orders.playDay(day))}
      >
        <Photo record={record} open={open} />
        <b class="number">{day.number}</b> <span class="name">{day.title}</span>
        {record && <Stamp grade={gradeFor(record.score)} />}
        {record && (
          <small>
            {record.skipped && !passes(record.score) ? 'skipped' : record.score.toFixed(1)}
          </small>
        )}
      </button>
      {canSkip(career, day.number) && (
        <Button label={`Skip day ${day.number}`} onPress={() => intents.orders.skip(day)}>
          Skip
        </Button>
      )}
    </li>
  );
}

function opensAfter({ after }: Track): string {
  return after.length > 1 ? 'comes last' : `after day ${after[0]}`;
}

function TrackRow({ track, ...props }: Props & { track: Track }): JSX.Element {
  const career = props.model.career.value;
  const waiting = props.model.practice.value ? [] : waitingFor(career, track.days[0]!);
  const done = track.days.filter((day) => isCleared(career, day)).length;
  return (
    <section style={{ '--days': track.days.length }}>
      <h2>
        {track.name}{' '}
        <small>{waiting.length > 0 ? opensAfter(track) : `${done} of ${track.days.length}`}</small>
      </h2>
      <ol>
        {daysOf(track).map((day) => (
          <DayCard key={day.number} {...props} day={day} />
        ))}
      </ol>
    </section>
  );
}

export function CalendarPage(props: Props): JSX.Element {
  const { career, menu } = props.model;
  const tracks = useRef<HTMLDivElement>(null);
  useEffect(() => {
    tracks.current!.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, []);
  const passed = DAYS.filter(({ number }) => passes(career.value.days[number]?.score)).length;
  return (
    <div class="tracks" ref={tracks}>
      <p class="lead">
        {passed} of {DAYS.length} days passed. Grade C opens the next.
        {isFinished(career.value) && (
          <Button onPress={() => (menu.value = 'ending')}>The judge's letter</Button>
        )}
      </p>
      {TRACKS.map((track) => (
        <TrackRow key={track.name} {...props} track={track} />
      ))}
    </div>
  );
}
