// Words for all that is heard or smelt.
import { neighbourView } from '../stations/outdoors/neighbour-views.ts';
import { shadeOf } from '../bots/script.ts';
import type { Cues } from '../sim/cues.ts';
import type { KitchenEvent } from '../sim/events.ts';
import type { HobPercept } from '../stations/hob/rules/percept.ts';
import type { BladeWork } from '../stations/knife/rules/state.ts';
import type { Percept } from '../sim/percept.ts';
import type { Model } from './model.ts';

/** Null for a sound that tells nothing which is not also in plain view. */
const EVENT_CAPTIONS: Readonly<Record<KitchenEvent['kind'], string | null>> = {
  breadTaken: null,
  sliceBinned: 'The old slice thuds into the bin',
  sliceSeated: null,
  dialTurned: 'The dial clicks',
  leverDown: 'Clunk. The wires hum',
  leverUp: 'The lever springs up',
  popped: 'Pop!',
  landed: 'It lands on the plate',
  sliceTurned: null,
  doorOpened: 'The door creaks open',
  doorShut: 'The door thumps shut',
  traySlid: null,
  traySet: null,
  topped: null,
  dipped: null,
  drawerSlid: 'The drawer rattles',
  cutleryTaken: null,
  panMoved: null,
  butterAdded: null,
  butterBrowned: null,
  foodIn: null,
  flipped: null,
  basted: null,
  salted: null,
  fatSpits: 'The fat starts to spit',
  flared: 'Whoomph. The fat has caught',
  wokBreathed: 'The wok breathes flame',
  boiledOver: 'It boils over, hissing',
  ignited: 'Tick, tick, whump. It is alight',
  wrongPan: 'Three beeps. It will not heat that',
  chimneyLit: 'A match rasps. The paper takes',
  coalsCaught: 'The coals ring. They have all caught',
  poured: 'Coals tumble into the bowl',
  fanned: 'Whuff, whuff. The coals brighten',
  lidMoved: 'The lid clangs',
  ashBlown: 'A gust lifts the ash',
  sprayed: 'Pssht',
  greaseCaught: 'Whoomph. The old grease is on fire',
  fireThrown: 'The water throws the burning fat wider',
  towelCaught: 'The tea towel has caught',
  fireOut: 'The flames go out',
  towelMoved: null,
  glassTicked: 'Tick. The glass is straining',
  cracked: 'Crack. The dish has gone',
  gustSeen: 'A rustle upwind. A gust is coming',
  windbreakMoved: null,
  blownOut: 'Phut. The wind has blown the flame out',
  bottleLow: 'The flame sputters and yellows. The gas is low',
  bottleEmpty: 'The flame dies. The bottle is empty',
  bottleSwapped: 'Clank. The full bottle is on',
  bowDrawn: null,
  emberCaught: 'The tinder crackles. An ember',
  gullCried: 'A gull cries overhead',
  gullShooed: 'The gull flaps off, offended',
  gullStole: 'The gull gets a beakful, and laughs',
  neighbourSpoke: null,
  alarm: 'The smoke alarm shrieks',
  served: 'Ding',
  refused: null,
};

const CATCHING_SMOKE = 0.1;
const THICK_SMOKE = 0.5;

/** The first that holds is shown. */
const CUE_CAPTIONS: readonly { cue: keyof Cues; from: number; text: string }[] = [
  { cue: 'smoke', from: THICK_SMOKE, text: 'Crackling. Thick smoke' },
  { cue: 'smoke', from: CATCHING_SMOKE, text: 'A sharp smell. Something is catching' },
  { cue: 'aroma', from: 0.85, text: 'A deep, nutty smell' },
  { cue: 'aroma', from: 0.65, text: 'A rich, golden smell' },
  { cue: 'aroma', from: 0.45, text: 'A sweet smell, growing' },
  { cue: 'aroma', from: 0.15, text: 'A faint, warm smell' },
  { cue: 'steam', from: 0.6, text: 'Steam hisses' },
  { cue: 'steam', from: 0.1, text: 'A little steam' },
];

const BLADE_CAPTIONS: Readonly<Record<BladeWork, string>> = {
  spreading: 'A soft swish',
  tearing: 'It drags, and the crumb tears',
  scraping: 'A dry rasp',
};

/** The first that holds is shown: what is felt, then warnings, then the state of the pan. */
const HOB_CAPTIONS: readonly {
  readonly when: (hob: HobPercept) => boolean;
  readonly text: string;
}[] = [
  { when: ({ firmness }) => (firmness ?? -1) >= 0.65, text: 'Poke: it is firm' },
  { when: ({ firmness }) => (firmness ?? -1) >= 0.45, text: 'Poke: it springs back' },
  { when: ({ firmness }) => (firmness ?? -1) >= 0.3, text: 'Poke: it comes back slowly' },
  { when: ({ firmness }) => firmness !== null, text: 'Poke: the dent stays' },
  { when: ({ refusing }) => refusing, text: 'The hob beeps at this pan, and stays cold' },
  { when: ({ fatWarning }) => fatWarning, text: 'Fat spits in one spot' },
  { when: ({ scorching }) => scorching, text: 'Too hot. The sizzle turns to a scorch' },
  { when: ({ foam }) => foam >= 1, text: 'It is pouring over the rim' },
  {
    when: ({ sand, foodPlace }) => sand === 'run' && foodPlace === 'vessel',
    text: 'The sand has run',
  },
  { when: ({ foam }) => foam >= 0.4, text: 'Foam climbs toward the rim' },
  { when: ({ butter }) => butter === 'burnt', text: 'The butter smells acrid' },
  {
    when: ({ butter }) => butter === 'noisette',
    text: 'The foam goes quiet. A smell of hazelnuts',
  },
  {
    when: ({ butter, foodPlace }) => butter === 'foaming' && foodPlace === 'board',
    text: 'The butter foams and chatters',
  },
  { when: ({ flickering }) => flickering, text: 'The wok flickers' },
  {
    when: ({ shimmer, butter, foodPlace }) => shimmer >= 0.5 && !butter && foodPlace === 'board',
    text: 'It shimmers',
  },
  { when: ({ foam }) => foam >= 0.1, text: 'It is at the boil' },
];

/** By the browning on the tray. */
const ROAST_CAPTIONS = [
  { from: 0.76, text: 'They sigh, and start to sag' },
  { from: 0.61, text: 'A smell of caramel' },
  { from: 0.42, text: 'Skins blister and pop' },
  { from: 0.15, text: 'Juices bubble' },
] as const;

/** By the least cooked piece. Beads are small, and on a phone their colour is hard to tell. */
const JUICE_CAPTIONS = [
  { from: 1, text: 'The juice has turned golden' },
  { from: 0.8, text: 'The juice is turning golden' },
  { from: 0.1, text: 'The juice is still pink' },
] as const;

const EVENT_SECONDS = 1.8;
const REFUSAL_SECONDS = 3;
const REMARK_SECONDS = 4;

/** Dangers, which last as long as they do. The first that holds is shown. */
function fireCaption({ grill, torch, outdoors }: Percept): string | undefined {
  const dangers = [
    grill?.towel === 'alight' && 'The tea towel is on fire',
    grill?.grease === 'alight' && 'Burning fat roars in the bowl',
    grill?.towel === 'smoking' && 'A smell of scorching cloth',
    grill?.grease === 'smoking' && 'The old grease smokes',
    outdoors?.gullOverhead && 'Wings, close overhead',
    grill?.pieces.some(({ fatWarning }) => fatWarning) && 'Fat spits on the fire',
    torch?.glassTicking && 'The glass is ticking',
  ];
  return dangers.find((danger) => typeof danger === 'string');
}

function juiceCaption({ grill }: Percept): string | undefined {
  const onGrate = grill?.pieces.filter(({ place }) => place === 'grate') ?? [];
  if (onGrate.length === 0) return undefined;
  const least = Math.min(...onGrate.map(({ juice }) => juice ?? 0));
  return JUICE_CAPTIONS.find(({ from }) => least >= from)?.text;
}

export function cueCaption(percept: Percept): string {
  const { cues, knife, hob, oven } = percept;
  const danger = fireCaption(percept);
  if (danger) return danger;
  const roasting =
    oven?.trayPlace === 'oven' && oven.picture && cues.smoke < THICK_SMOKE
      ? shadeOf(oven.picture)
      : 0;
  const inOven = ROAST_CAPTIONS.find(({ from }) => roasting >= from);
  if (inOven) return inOven.text;
  const atHob = hob && cues.smoke < THICK_SMOKE && HOB_CAPTIONS.find(({ when }) => when(hob));
  if (atHob) return atHob.text;
  const juice = cues.smoke < CATCHING_SMOKE && juiceCaption(percept);
  if (juice) return juice;
  if (knife?.heard) return BLADE_CAPTIONS[knife.heard];
  return CUE_CAPTIONS.find(({ cue, from }) => cues[cue] >= from)?.text ?? '';
}

/** Puts events into the model as words, and takes them out again when they have been read. */
export class EventCaptions {
  readonly #model: Model;
  #eventSecondsLeft = 0;
  #refusalSecondsLeft = 0;

  constructor(model: Model) {
    this.#model = model;
  }

  hear(event: KitchenEvent): void {
    const text = EVENT_CAPTIONS[event.kind];
    if (event.kind === 'refused') {
      this.#model.refusal.value = event.reason;
      this.#refusalSecondsLeft = REFUSAL_SECONDS;
    } else if (event.kind === 'neighbourSpoke') {
      this.#model.eventCaption.value = `The neighbour: “${neighbourView(event.view)}”`;
      this.#eventSecondsLeft = REMARK_SECONDS;
    } else if (text) {
      this.#model.eventCaption.value = text;
      this.#eventSecondsLeft = EVENT_SECONDS;
    }
  }

  age(seconds: number): void {
    this.#eventSecondsLeft -= seconds;
    this.#refusalSecondsLeft -= seconds;
    if (this.#eventSecondsLeft <= 0) this.#model.eventCaption.value = '';
    if (this.#refusalSecondsLeft <= 0) this.#model.refusal.value = '';
  }
}
