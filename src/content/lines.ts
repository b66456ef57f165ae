import type { LineBank } from '../scoring/finding.ts';
import { LINES as COOKING_LINES } from '../scoring/lines.ts';

const SIGN_OFFS: LineBank = {
  'grade.perfect': [
    'Ten. I have looked under the plate for the catch.',
    'I have no marks left to give. I did not expect to run out.',
    'Nothing is wrong with it. I shall need a moment.',
    'I have been through my list twice. You may keep the list.',
    'Ten out of ten. Please do not let it change you.',
    'I brought a red pen. It will keep.',
    'I shall tell the others that it was a nine. They would only come.',
  ],
  'grade.S': [
    'I have closed my notebook. That is the ovation.',
    'I shall want the same table tomorrow.',
    'Leave the plate. I have not finished agreeing with it.',
    'I am going to eat this. Please look elsewhere.',
    'No further questions.',
    'I felt something. It has passed. Well done.',
  ],
  'grade.A': [
    'I would order it again, with a note.',
    'Good. I use the word in its technical sense.',
    'Most of my objections are small.',
  ],
  'grade.B': [
    'It is a meal. That much is established.',
    'I have had worse, and recorded it.',
    'I shall finish it, without comment.',
  ],
  'grade.C': [
    'It meets the definition.',
    'A pass. I have underlined it, to make it look like more.',
    'We will both remember this differently.',
  ],
  'grade.D': [
    'I will have the tea.',
    'The plate did its part.',
    'There is more in the kitchen. I say this with hope.',
  ],
  'grade.F': [
    'Let us call that the rehearsal.',
    'I am keeping it, for training purposes.',
    'Thank you. I was not very hungry.',
  ],
};

const BENCH_LINES: LineBank = {
  'bench.alarm': [
    'The smoke alarm has already given its review.',
    'I heard the dish announced from the next room.',
    'You have a timer after all. It is on the wall, and it runs late.',
  ],
};

const TIMING_LINES: LineBank = {
  'plate.together': [
    'Everything is hot at once. I have seen hotels fail at this.',
    'It has all arrived together, like a family that still speaks.',
    'I touched each thing, hoping. They are all hot.',
    'You were in several places, and it does not show.',
  ],
  'plate.cool': [
    'One entry in my notes reads: {measured}. I have had warmer handshakes.',
    'This is several breakfasts, in order of age.',
    'Part of this is cool, and has had time to reflect.',
    'Coolest on the plate: {measured}. It is not a compliment here.',
  ],
  'course.cool': [
    '{measured}. It was hot once, and speaks of it often.',
    'The {noun} is {measured}. It was finished some time before it was brought.',
    '{measured}. I have known warmer receptions at the bank.',
  ],
  'plate.late': [
    '{measured}. I have read the sauce bottle, in both languages.',
    'It took {measured}. It was ordered as breakfast.',
    '{measured}. I had begun to think of it as a rumour.',
    'After {measured}, anything would be welcome. This is anything.',
  ],
  'meal.together': [
    'The plate is hot, and the glass has waited without complaint. That is the right way round.',
    'Something to eat and something to drink, at the same time. I shall cancel lunch.',
    'It is all hot but the juice. People queue round corners for less.',
    'A hot plate and a glass. I had set aside the morning to be disappointed.',
    'I checked each thing with a finger, and the glass with a different one. All correct.',
  ],
  'meal.cool': [
    'The glass can wait all morning. The {noun} could not.',
    'It began as breakfast. By the time it reached me it was lunch, and cold.',
    'Coolest on the plate: {measured}. The juice is meant to hold that title alone.',
    'The {noun} has been sitting so long that it has ordered a drink.',
  ],
};

const ORDER_LINES: LineBank = {
  'order.wrongFood': [
    'I ordered {target}. This is {measured}. I have checked the ticket, and myself.',
    'It is {measured}, which is a fine thing for somebody to have ordered.',
    'You have cooked the {measured}. The {target} was next to it.',
  ],
  'order.absent': [
    'I ordered {target}, and I count {measured}.',
    'Some of this order is still an idea.',
  ],
  'order.skimped': [
    'It was to be {target}. It has been introduced to the idea.',
    'I asked for it {target}, and I did mean for some time.',
    'It has been {measured}. The word on the ticket had no “hardly”.',
  ],
  'order.wrongMethod': [
    'I asked for it {target}. It has been {measured}. These are different words.',
    'It was meant to be {target}. I can see that it has had other experiences.',
    'This has been {measured}. I admire initiative, in other people’s breakfasts.',
  ],
};

/**
 * A food has lines that are true however it was cooked under `sausage.dark`, and those for one verb
 * under `sausage.fry.dark`. Its topics start with its id or its kind.
 */
const OF_FOLDERS = import.meta.glob<LineBank>(['../stations/*/lines.ts', '../foods/*/lines.ts'], {
  eager: true,
  import: 'LINES',
});

const BANKS = [
  COOKING_LINES,
  ORDER_LINES,
  TIMING_LINES,
  BENCH_LINES,
  SIGN_OFFS,
  ...Object.values(OF_FOLDERS),
];

/** Lines that two folders give under one topic are pooled. */
export const LINES: LineBank = Object.fromEntries(
  BANKS.flatMap((bank) => Object.keys(bank)).map((topic) => [
    topic,
    BANKS.flatMap((bank) => bank[topic] ?? []),
  ]),
);

const OF_AN_ORDER = /\b(tickets?|order(ed)?|I asked|was asked)\b/i;

/** For a plate that nobody ordered. */
export const UNORDERED_LINES: LineBank = Object.fromEntries(
  Object.entries(LINES).flatMap(([topic, all]) => {
    const lines = all.filter((line) => !OF_AN_ORDER.test(line));
    return lines.length > 0 ? [[topic, lines]] : [];
  }),
);
