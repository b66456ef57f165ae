import { useSignal } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

import type { Occasion } from '../career/occasion.ts';
import { clamp } from '../engine/math/scalar.ts';
import { differencesIn } from '../game/differences.ts';
import { type DaySetup, type Plan, setupFor } from '../game/plan.ts';
import { orderLines } from '../game/ticket.ts';
import type { OrderLine } from '../recipe/ticket.ts';
import { pencilled } from './aside.ts';
import { Button } from './button.tsx';
import { cssColour } from './ramps.ts';
import { challengeOf, scoreToBeat } from './sharing/rival.ts';
import { headingOf } from './wording.ts';

const LONG_CHARACTERS = 130;
const ROOMY_LINES = 2;
const NO_ALARMS = 'No alarms, please.';
const ROUNDING_PIXELS = 1;
const FOOT_PIXELS = 8;

type Hidden = 'nothing' | 'top' | 'end';

function hiddenIn({ scrollHeight, scrollTop, clientHeight }: HTMLElement): Hidden {
  const over = scrollHeight - clientHeight - ROUNDING_PIXELS;
  if (over <= 0) return 'nothing';
  return scrollTop < over ? 'end' : 'top';
}

/** Scrolls no further than is needed to show them. The aside may be stuck over the paper's foot. */
function showLinesHere(paper: HTMLElement): void {
  const lines = [...paper.querySelectorAll<HTMLElement>('[data-here="true"]')];
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last) return;
  const foot = paper.querySelector<HTMLElement>('.pencilled')?.offsetHeight ?? 0;
  const least = last.offsetTop + last.offsetHeight + foot + FOOT_PIXELS - paper.clientHeight;
  const most = first.previousElementSibling?.matches('.order') ? first.offsetTop : 0;
  paper.scrollTop = clamp(paper.scrollTop, least, most);
}

function Swatch({ chips, round, wanted }: OrderLine): JSX.Element {
  return (
    <div
      class={round ? 'swatch round' : 'swatch'}
      role="img"
      aria-label={`A swatch of ${wanted}, between too little and too much`}
    >
      {chips.map((colour, index) => (
        <span
          key={index}
          class={index === 1 ? 'wanted' : undefined}
          style={{ background: cssColour(colour) }}
        />
      ))}
    </div>
  );
}

/** How this try's ingredients and gear differ from the usual. */
export function Aside({ setup }: { setup: DaySetup }): JSX.Element | null {
  const words = pencilled(differencesIn(setup));
  return words ? <p class="pencilled">{words}</p> : null;
}

/** For a ticket that may not fit: it can be scrolled, and says which end is hidden. `arrange` follows any change of size. */
export function usePaper(
  changes: readonly unknown[],
  arrange?: (paper: HTMLElement) => void,
): {
  ref: RefObject<HTMLElement | null>;
  tabIndex: number;
  onScroll: () => void;
  onClick: (event: MouseEvent) => void;
  'data-hides': Hidden;
} {
  const paper = useRef<HTMLElement>(null);
  const hides = useSignal<Hidden>('nothing');
  const measure = (): void => void (hides.value = hiddenIn(paper.current!));
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(() => {
      arrange?.(paper.current!);
      measure();
    });
    for (const part of [paper.current!, ...paper.current!.children]) sizes.observe(part);
    return () => sizes.disconnect();
  }, [...changes]);
  // The arrow at its foot is part of the paper itself.
  const onClick = ({ target }: MouseEvent): void => {
    if (target === paper.current) paper.current!.scrollTop = paper.current!.scrollHeight;
  };
  return { ref: paper, tabIndex: 0, onScroll: measure, onClick, 'data-hides': hides.value };
}

export function OrderedLine({ line, isHere }: { line: OrderLine; isHere?: boolean }): JSX.Element {
  return (
    <div class="order" data-here={isHere}>
      <p>
        {line.dish}, <u>{line.wanted}</u>
      </p>
      {line.chips.length > 0 && <Swatch {...line} />}
      {line.terms.length > 0 && <p class="terms">{line.terms.join(' ')}</p>}
    </div>
  );
}

interface TicketProps {
  readonly plan: Plan;
  readonly occasion?: Occasion;
  /** Whether the cook has made a move, and so has read it. */
  readonly begun: boolean;
  /** The station in view. A ticket that is too long to show whole follows the cook to its lines. */
  readonly focus?: string;
}

/** On a small screen it folds down to its dishes, swatches and aside once the cooking has begun. */
export function Ticket({ plan, occasion, begun, focus }: TicketProps): JSX.Element {
  const { day } = plan;
  const setup = useMemo(() => setupFor(plan), [plan]);
  const lines = orderLines(setup);
  const long =
    lines.length > 1 || [...(lines[0]?.terms ?? []), day.note].join('').length > LONG_CHARACTERS;
  const foldedByHand = useSignal<boolean | null>(null);
  const folded = foldedByHand.value ?? begun;
  // An alarm is judged, so it goes with the terms and not with the note, which may be out of sight.
  const withAlarmTerm = (line: OrderLine): OrderLine =>
    line === lines.at(-1) && setup.place.indoors
      ? { ...line, terms: [...line.terms, NO_ALARMS] }
      : line;
  const toBeat = scoreToBeat(occasion);
  const paper = usePaper([begun, focus], begun ? showLinesHere : undefined);
  return (
    <section
      class="ticket paper"
      aria-label="The order"
      {...paper}
      data-long={long}
      data-crowded={lines.length > ROOMY_LINES}
      data-folded={folded}
    >
      <h1>{headingOf(day, occasion)}</h1>
      <Button
        label={folded ? 'Unfold the ticket' : 'Fold the ticket'}
        onPress={() => (foldedByHand.value = !folded)}
      >
        {folded ? 'more' : 'less'}
      </Button>
      {toBeat !== undefined && <p class="rival">{challengeOf(toBeat)}</p>}
      {lines.map((line, index) => (
        <OrderedLine key={index} line={withAlarmTerm(line)} isHere={line.station === focus} />
      ))}
      <Aside setup={setup} />
      <p class="note">{day.note}</p>
    </section>
  );
}
