// A morning as the interface shows it in one frame.
import { sum } from '../../engine/math/scalar.ts';
import type { CookRun } from '../../game/cook-run.ts';
import type { PlateResult } from '../../game/result.ts';
import { type Grade, GRADE_FROM } from '../../scoring/scorecard.ts';
import { secondsToTicks } from '../../sim/clock.ts';
import { isAtWork, slotsIn } from '../../sim/items/slot.ts';
import {
  departureOf,
  itemsOfTicket,
  moodAt,
  queueLength,
  waitedShare,
} from '../../sim/service/rail.ts';
import type { Expression } from './face.tsx';

export interface Customer {
  readonly ticket: number;
  /** A regular's id, or a name. */
  readonly id: string;
  readonly expression: Expression;
  readonly isOpen: boolean;
  /** Whether anything of theirs is cooking. */
  readonly isOnTheHeat: boolean;
  readonly grade?: Grade | undefined;
}

export interface RailView {
  readonly places: readonly (Customer | null)[];
  readonly inHand: number | null;
  /** How many are at the door, and how many have still to come. */
  readonly queue: number;
  readonly toCome: number;
  /** In pounds. */
  readonly tips: number;
  /** Of the plate that last went out, for as long as that takes to read. */
  readonly said: (Customer & { readonly line: string }) | null;
}

const READING_TICKS = secondsToTicks(6);

export function expressionAfter({ served, pleased, score }: PlateResult): Expression {
  if (!served) return 'gone';
  if (pleased === false || score < GRADE_FROM.C) return 'displeased';
  return pleased === true || score >= GRADE_FROM.A ? 'pleased' : 'fed';
}

export function railViewOf(cook: CookRun): RailView | null {
  const { rail, tick } = cook.kitchen;
  const { tickets } = cook.plan.day;
  if (!rail || !tickets) return null;
  const [{ judged }, slots] = [cook.plates, slotsIn(cook)];

  function customerOf(ticket: number): Customer {
    const result = judged.find((each) => each.ticket === ticket)?.result;
    return {
      ticket,
      id: tickets![ticket]!.for,
      expression: result ? expressionAfter(result) : moodAt(waitedShare(ticket, cook)),
      isOpen: !departureOf(ticket, cook),
      isOnTheHeat: itemsOfTicket(ticket, cook).some(({ slot }) => isAtWork(slots.get(slot))),
      grade: result?.grade,
    };
  }

  const last = judged.at(-1);
  const isFresh = last && tick - departureOf(last.ticket, cook)!.tick < READING_TICKS;
  const queue = queueLength(cook);
  return {
    places: rail.places.map((ticket) => (ticket === null ? null : customerOf(ticket))),
    inHand: rail.inHand,
    queue,
    toCome: tickets.length - rail.admitted - queue,
    tips: sum(judged.map(({ result }) => result.tip)),
    said: isFresh ? { ...customerOf(last.ticket), line: last.result.lines[0]! } : null,
  };
}
