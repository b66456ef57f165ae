// How an ingredient or a piece of gear differs from one try to the next.
import { randomStream } from '../engine/math/random.ts';

/** One way in which a row of data differs. A try draws an amount of it, from -1 to 1. */
export interface Quality {
  /** What a cook would say on seeing it, toward -1 and toward 1: "The bread is stale". Null goes unsaid. */
  readonly words: readonly [low: string | null, high: string | null];
  /** By the key of a number in the row: the share of itself that an amount of 1 adds to it. */
  readonly scales?: Readonly<Record<string, number>>;
  /** The same, in the number's own unit. */
  readonly shifts?: Readonly<Record<string, number>>;
}

export interface Varying {
  /** By name, such as "age". Each must show in the picture before it matters. */
  readonly qualities?: Readonly<Record<string, Quality>>;
}

/** A row as it is in one try. */
export interface Drawn<Row = unknown> extends Varying {
  /** The amount of each quality. */
  readonly drawn: Readonly<Record<string, number>>;
  /** The row as it is written. A ticket and an objection go by this. */
  readonly usual: Row;
}

/** Gives this try's amount of whatever is named. */
export type Draw = (purpose: string) => number;

/** `variation` is the day's, from 0 for the reference ingredients to 1. */
export function drawsFrom(seed: number, variation: number): Draw {
  return (purpose) =>
    variation === 0 ? 0 : variation * randomStream(seed, `try ${purpose}`).between(-1, 1);
}

export function varied<Row extends Varying>(row: Row, id: string, draw: Draw): Row & Drawn<Row> {
  const copy = { ...row };
  const numbers = copy as unknown as Record<string, number>;
  const drawn: Record<string, number> = {};
  for (const [name, { scales = {}, shifts = {} }] of Object.entries(row.qualities ?? {})) {
    const amount = (drawn[name] = draw(`${id} ${name}`));
    for (const [key, share] of Object.entries(scales)) numbers[key]! *= 1 + amount * share;
    for (const [key, shift] of Object.entries(shifts)) numbers[key]! += amount * shift;
  }
  return { ...copy, drawn, usual: row };
}

/** A quality as the eye takes it: -1 or 1 where it is worth a remark, and otherwise 0. */
export type Looks = Readonly<Record<string, number>>;

const REMARKED_FROM = 1 / 3;

export function looksOf({ drawn }: Drawn): Looks {
  return Object.fromEntries(
    Object.entries(drawn).map(([name, amount]) => [
      name,
      Math.abs(amount) < REMARKED_FROM ? 0 : Math.sign(amount),
    ]),
  );
}

/** What can be seen of it, in words. */
export function remarksOn(row: Drawn): string[] {
  return Object.entries(looksOf(row)).flatMap(([name, look]) =>
    look === 0 ? [] : (row.qualities?.[name]?.words[Number(look > 0)] ?? []),
  );
}
