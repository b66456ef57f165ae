import { type Card, readCard } from './card.ts';
import { isVisiting, type Order } from './occasion.ts';
import { type Store, wentThrough } from './shelf.ts';
import { TabNote } from './tab-note.ts';
import {
  grewFrom,
  isCookOf,
  isTouched,
  orderOf,
  readUnderWay,
  type UnderWay,
} from './under-way.ts';
import { COOK_KEY, WaitingCooks } from './waiting-cooks.ts';

/** What a tab remembers of one order: its cook, touched or not, and its card once it is judged. */
interface Seat {
  readonly cook: TabNote<UnderWay>;
  readonly card: TabNote<Card>;
}

/** What to put in the kitchen. With neither, it is the next order that is due. */
export interface Left {
  readonly card?: Card | undefined;
  readonly cook?: UnderWay | undefined;
}

function seatAt(store: () => Store, cookKey: string, cardKey: string): Seat {
  return {
    cook: new TabNote(store, cookKey, readUnderWay),
    card: new TabNote(store, cardKey, readCard),
  };
}

/**
 * Decides what becomes of a tab's cooks. One that has been touched waits to be come back to, until
 * it is judged or the player throws it away. Nothing else here removes one.
 */
export class CookKeeper {
  readonly waiting: WaitingCooks;
  readonly #own: Seat;
  /** An order from a file or a link, behind which the player's own waits. */
  readonly #visitor: Seat;
  readonly #onChange: () => void;

  constructor(tabStore: () => Store, browserStore: () => Store, onChange = (): void => {}) {
    this.waiting = new WaitingCooks(browserStore);
    this.#own = seatAt(tabStore, COOK_KEY, 'toastsim.card');
    this.#visitor = seatAt(tabStore, 'toastsim.shared', 'toastsim.sharedCard');
    this.#onChange = onChange;
  }

  /** This tab's unfinished cook. In the free kitchen there is one even under a card. */
  get inHand(): UnderWay | undefined {
    return this.#front.cook.value;
  }

  /** The last verdict, until another cook takes its seat. */
  get card(): Card | undefined {
    return this.#front.card.value;
  }

  /** What this tab had in the kitchen, or else the cook last on the stove in any tab. */
  get latest(): Left {
    return { card: this.card, cook: this.inHand ?? this.#own.cook.value ?? this.waiting.onStove };
  }

  /** The same, passing over a visiting order. */
  get home(): Left {
    const cooks = [this.#own.cook.value, this.waiting.onStove];
    return {
      card: this.#own.card.value,
      cook: cooks.find((cook) => cook && !isVisiting(cook.occasion)),
    };
  }

  /** The unfinished cook that a player who asks for this order would expect to find. */
  waitingFor(order: Order): UnderWay | undefined {
    return [this.inHand, this.#own.cook.value, ...this.waiting.all()].find(
      (cook) => cook && isTouched(cook) && isCookOf(cook, order),
    );
  }

  /** The same cook, if another tab has taken it further. */
  overtaking(cook: UnderWay): UnderWay | undefined {
    // A week's morning is cooked once, so even one that is untouched here gives way.
    if (!isTouched(cook))
      return cook.occasion.kind === 'week' ? this.waitingFor(orderOf(cook)) : undefined;
    const { ticks } = cook.recording;
    return this.waiting.all().find((each) => each.recording.ticks > ticks && grewFrom(each, cook));
  }

  /**
   * Another tab has taken this out of the store. If it was judged or binned there, this tab's copy
   * must not bring it back. Says whether that was the cook in hand.
   */
  noticeRemoval(text: string): boolean {
    const { inHand } = this;
    // An order that has only been looked at is nobody else's cook.
    if (!inHand || !isTouched(inHand)) return false;
    wentThrough(() => {
      const removed = readUnderWay(text);
      if (!this.waiting.all().some((each) => grewFrom(each, removed))) this.#forget(removed);
    });
    return inHand !== this.inHand;
  }

  /** A cook comes to the stove, new or brought back. Whatever it displaces is put by. */
  take(cook: UnderWay): void {
    this.#makeRoomFor(cook);
    this.keep(cook);
  }

  /** The cook on the stove has gone on. */
  keep(cook: UnderWay): void {
    this.#seatOf(cook).cook.value = cook;
    if (isTouched(cook)) this.waiting.keep(cook, 'stove');
    this.#onChange();
  }

  /** It has been judged, or the player has asked for it to go. */
  drop(cook: UnderWay): void {
    this.#forget(cook);
    this.waiting.drop(cook);
    this.#onChange();
  }

  /** A card comes to the kitchen, new or brought back. */
  showCard(card: Card): void {
    this.#makeRoomFor(card.cook);
    this.#seatOf(card.cook).card.value = card;
    this.#onChange();
  }

  get #front(): Seat {
    const { cook, card } = this.#visitor;
    return (cook.value ?? card.value) ? this.#visitor : this.#own;
  }

  #seatOf({ occasion }: UnderWay): Seat {
    return isVisiting(occasion) ? this.#visitor : this.#own;
  }

  #makeRoomFor(coming: UnderWay): void {
    for (const { cook, card } of new Set([this.#visitor, this.#seatOf(coming)])) {
      card.value = undefined;
      const left = cook.value;
      if (!left || grewFrom(coming, left)) continue;
      if (isTouched(left)) this.waiting.keep(left, 'putBy');
      cook.value = undefined;
    }
  }

  #forget(gone: UnderWay): void {
    for (const { cook } of [this.#visitor, this.#own]) {
      if (cook.value && grewFrom(gone, cook.value)) cook.value = undefined;
    }
  }
}
