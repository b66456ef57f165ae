// A cook that has been judged and paid for, kept so that a reload can show its card again.
import * as v from 'valibot';

import { readDocument } from '../formats/text/document.ts';
import { withUsableTuning } from '../game/recording.ts';
import type { Reward } from './occasion.ts';
import { type UnderWay, UnderWaySchema } from './under-way.ts';

const CARD_FORMAT = 'toastsim-card';
const CARD_VERSION = 1;

const CardSchema = v.strictObject({
  format: v.literal(CARD_FORMAT),
  version: v.literal(CARD_VERSION),
  cook: UnderWaySchema,
  reward: v.nullable(
    v.strictObject({
      tip: v.number(),
      previousBest: v.optional(v.number()),
      opened: v.pipe(v.array(v.string()), v.readonly()),
    }),
  ),
});

export type Card = v.InferOutput<typeof CardSchema>;

export function cardOf(cook: UnderWay, reward: Reward | null): Card {
  return { format: CARD_FORMAT, version: CARD_VERSION, cook, reward };
}

export function readCard(source: unknown): Card {
  const card = readDocument(
    { noun: 'saved cook', format: CARD_FORMAT, version: CARD_VERSION, schema: CardSchema },
    source,
  );
  withUsableTuning(card.cook.recording);
  return card;
}
