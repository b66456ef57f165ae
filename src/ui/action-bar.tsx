import './styles/actions.css';
import { useSignal } from '@preact/signals';
import type { CSSProperties, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { PICK_UP } from '../content/keys.ts';
import {
  type Bar,
  barFor,
  DIAL_CELLS,
  GAUGE_CELLS,
  type Grid,
  holdsRail,
  placeOf,
} from '../game/bar.ts';
import { type KitchenControls, turnDial } from '../game/controls.ts';
import { type Action, action, type Dial, mainIf } from '../recipe/controls.ts';
import { folded, roomFor } from './bar-room.ts';
import { Button } from './button.tsx';
import { CarryStrip } from './carry-strip.tsx';
import { controlName, deviceInUse, dialRoles } from './devices.ts';
import { Gauge } from './gauge.tsx';
import type { Intents } from './intents.ts';
import { type Props, setIfDifferent } from './model.ts';
import { Ways } from './ways.tsx';

/** It opens the strip, and so its command is never sent. */
const CARRY = action('carry', 'Pick up', PICK_UP, [], { type: 'carry' });

/** It shows the stations to turn to, where there is no room for their rail. */
const GO_TO = action('ways', 'Go to', '', [], { type: 'look' });
/** A cell holds a word of so many letters. A longer one is set smaller. */
const CELL_LETTERS = 9;
/** A strip with more would have its options too far apart. */
const MOST_STRIP_COLUMNS = 10;

function fontSizeFor(words: string): string | undefined {
  const letters = Math.max(...words.split(/[ -]/).map(({ length }) => length));
  return letters > CELL_LETTERS ? `${CELL_LETTERS / letters}em` : undefined;
}

function cellStyle({ columns }: Grid, cell: number, words = ''): CSSProperties {
  const gridArea = `${Math.floor(cell / columns) + 1} / ${(cell % columns) + 1}`;
  return { gridArea, fontSize: fontSizeFor(words) };
}

function DialButtons({ dial, intents }: { dial: Dial; intents: Intents }): JSX.Element {
  const turn = (step: number) => () => intents.send(turnDial(dial, dial.level + step));
  const [down, up] = dialRoles().map(controlName);
  return (
    <div
      class="dial"
      role="group"
      aria-label="Dial"
      data-action="dial"
      data-place="dial"
      data-pad-skips
    >
      <Button label="Dial down" onPress={turn(-1)}>
        <span aria-hidden="true">{down ?? '−'}</span>
      </Button>
      <output>{dial.level === 0 ? 'Off' : `Heat ${dial.level}`}</output>
      <Button label="Dial up" onPress={turn(1)}>
        <span aria-hidden="true">{up ?? '+'}</span>
      </Button>
    </div>
  );
}

function barOf(controls: KitchenControls, room: Grid, hasRail: boolean): Bar {
  const { buttons, needs, loads, showsPickUp } = controls;
  const whyNot = loads.every(({ isUnlisted }) => isUnlisted)
    ? 'There is nothing to pick up.'
    : undefined;
  // A pad has neither the drag nor the key.
  const carry = showsPickUp || deviceInUse.value === 'pad' ? [{ ...CARRY, whyNot }] : [];
  const isNext = buttons.ways.some((way) => way.prominence === 'main' && !way.whyNot);
  const goTo =
    buttons.ways.length > 0 && !hasRail ? [{ ...GO_TO, prominence: mainIf(isNext) }] : [];
  const shared = [...carry, ...goTo, ...buttons.shared];
  return barFor(controls, { ...buttons, shared }, needs, {
    ...room,
    rows: room.rows - Number(hasRail),
  });
}

function Cells({
  controls,
  bar,
  intents,
  showWays,
}: {
  controls: KitchenControls;
  bar: Bar;
  intents: Intents;
  showWays: () => void;
}): JSX.Element {
  const { dial, gauge, spares } = controls;
  const { pages, fold } = bar;
  const turns = useSignal(0);
  const page = turns.value % pages.length;
  const away = pages.flat().flatMap((each) => (each && !pages[page]!.includes(each) ? each : []));
  const name = page === 0 && away.every(({ spare }) => spare) ? spares : undefined;
  const unfolding = page === pages.length - 1 ? 'Back' : (name ?? 'Other');
  const ids = away.map(({ id }) => id);
  const hasGoTo = pages.flat().some((each) => each?.id === GO_TO.id);
  const wayIds = hasGoTo ? controls.buttons.ways.map(({ id }) => id) : [];
  const unfolders = [...ids.map((id) => [id, unfolding]), ...wayIds.map((id) => [id, GO_TO.label])];
  useLayoutEffect(() => setIfDifferent(folded, Object.fromEntries(unfolders)));

  function button(each: Action, cell: number): JSX.Element {
    const { id, label, brief = label, key, prominence, whyNot, cycles } = each;
    const isGoTo = id === GO_TO.id;
    const press = (): void => {
      if (isGoTo) return showWays();
      const isDone = id === CARRY.id && !whyNot ? intents.carrier.open() : intents.act(each);
      // Spares that have a name are one choice, which is now made. Others stay, to be pressed again.
      if (isDone && each.spare && spares) turns.value = 0;
    };
    return (
      <Button
        key={placeOf(each)}
        action={id}
        label={label.toLowerCase().includes(brief.toLowerCase()) ? label : `${brief}: ${label}`}
        shortcut={key}
        main={prominence === 'main' && !whyNot}
        whyNot={whyNot}
        {...(isGoTo && { expanded: false })}
        attributes={{
          style: cellStyle(bar, cell, brief),
          'data-place': placeOf(each),
          'data-folds': isGoTo ? wayIds.join(' ') : undefined,
          'aria-current': id === `look:${controls.focus}` ? true : undefined,
          'data-meaning': cycles ? id : undefined,
        }}
        onPress={press}
      >
        {brief}
      </Button>
    );
  }

  function foldButton(cell: number): JSX.Element {
    return (
      <Button
        key="spares"
        action="spares"
        expanded={page > 0}
        main={page === 0 && away.some(({ prominence, whyNot }) => prominence === 'main' && !whyNot)}
        attributes={{
          style: cellStyle(bar, cell),
          'data-place': 'spares',
          'data-folds': ids.join(' '),
        }}
        onPress={() => (turns.value = page + 1)}
      >
        {unfolding}
      </Button>
    );
  }

  return (
    <>
      {page === 0 && dial && <DialButtons dial={dial} intents={intents} />}
      {page === 0 && gauge && <Gauge tilt={gauge} intents={intents} />}
      {pages[page]!.flatMap((each, cell) =>
        cell === fold ? foldButton(cell) : ((each && button(each, cell)) ?? []),
      )}
    </>
  );
}

/** Its box, and the cell of each button in it, are the same for a whole cook. */
export function ActionBar({ model, intents }: Props): JSX.Element {
  const controls = model.controls.value;
  const carrying = model.carrying.value;
  const standIn = model.standIn.value;
  const box = useRef<HTMLDivElement>(null);
  const room = useSignal<Grid>({ columns: 4, rows: 2 });
  useLayoutEffect(() => {
    const measure = (): void => setIfDifferent(room, roomFor(box.current!));
    // The text's size is set on the page after this is drawn, in the same turn.
    queueMicrotask(() => box.current && measure());
    const observer = new ResizeObserver(measure);
    observer.observe(box.current!.closest('.layout')!);
    return () => observer.disconnect();
  }, [model.settings.value.textScale]);
  const { ways } = controls.buttons;
  const hasRail = holdsRail(ways.length, room.value);
  const bar = barOf(controls, room.value, hasRail);
  const rows = bar.rows + Number(hasRail);
  // It closes when the cook turns to another station, by whatever means.
  const sheetAt = useSignal<string | undefined>(undefined);
  const close = (): void => void (sheetAt.value = undefined);
  useLayoutEffect(close, [controls.focus, carrying === null, model.plan.value]);
  const hasSheet = !hasRail && sheetAt.value !== undefined && sheetAt.value === controls.focus;
  const stripColumns = ways.length > 0 && {
    columns: Math.min(room.value.columns, MOST_STRIP_COLUMNS),
  };
  const style = {
    '--columns': bar.columns,
    '--rows': rows,
    '--dial-cells': DIAL_CELLS,
    '--gauge-cells': GAUGE_CELLS,
  };
  return (
    <div class="actions bar" ref={box} style={style}>
      {standIn ? (
        <p class="stand-in paper">{standIn}</p>
      ) : (
        <div
          key={model.plan.value}
          class="cells"
          role="group"
          aria-label="What you can do"
          hidden={carrying !== null || hasSheet}
        >
          <Cells
            key={controls.focus}
            controls={controls}
            bar={bar}
            intents={intents}
            showWays={() => (sheetAt.value = controls.focus)}
          />
        </div>
      )}
      {!carrying && hasRail && <Ways controls={controls} intents={intents} />}
      {!carrying && hasSheet && (
        <Ways controls={controls} intents={intents} sheet={{ rows, close }} />
      )}
      {carrying && (
        <CarryStrip carrying={carrying} grid={{ rows, ...stripColumns }} intents={intents} />
      )}
    </div>
  );
}
