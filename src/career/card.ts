// A cook that has been judged and paid for, kept so that a reload can show its card again.
import * as v from 'valibot';

import { readDocument } from '../formats/text/document.ts';
import { CardFromV1 } from '../formats/v1/cook.ts';
import type { Reward } from './occasion.ts';
import { type UnderWay, UnderWaySchema } from './under-way.ts';

const CARD_FORMAT = 'toastsim-card';
const CARD_VERSION = 2;

const CardSchema = v.strictObject({
  format: v.literal(CARD_FORMAT),
  version: v.literal(CARD_VERSION),
  cook: UnderWaySchema,
  reward: CardFromV1.entries.reward,
});

export type Card = v.InferOutput<typeof CardSchema>;

export function cardOf(cook: UnderWay, reward: Reward | null): Card {
  return { format: CARD_FORMAT, version: CARD_VERSION, cook, reward };
}

export function readCard(source: unknown): Card {
  return readDocument(
    { noun: 'saved cook', format: CARD_FORMAT, earlier: [CardFromV1], schema: CardSchema },
    source,
  );
}
