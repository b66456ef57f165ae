import { type Card, readCard } from './card.ts';
import { isVisiting, type Order } from './occasion.ts';
import { type Store, wentThrough } from './shelf.ts';
import { TabNote } from './tab-note.ts';
import { grewFrom, isCookOf, isTouched, readUnderWay, type UnderWay } from './under-way.ts';
import { COOK_KEY, WaitingCooks } from './waiting-cooks.ts';

const VISITOR_KEY = 'toastsim.shared';
const CARD_KEY = 'toastsim.card';

/**
 * Decides what becomes of a tab's cooks. One that has been touched waits to be come back to, until
 * it is judged or the player throws it away. Nothing else here removes one.
 */
export class CookKeeper {
  readonly waiting: WaitingCooks;
  /** The order in the player's own kitchen, touched or not. */
  readonly #own: TabNote<UnderWay>;
  /** An order from a file or a link, behind which that one waits. */
  readonly #visitor: TabNote<UnderWay>;
  readonly #card: TabNote<Card>;
  readonly #onChange: () => void;

  constructor(tabStore: () => Store, browserStore: () => Store, onChange = (): void => {}) {
    this.waiting = new WaitingCooks(browserStore);
    this.#own = new TabNote(tabStore, COOK_KEY, readUnderWay);
    this.#visitor = new TabNote(tabStore, VISITOR_KEY, readUnderWay);
    this.#card = new TabNote(tabStore, CARD_KEY, readCard);
    this.#onChange = onChange;
  }

  /** The cook that this tab has in hand. */
  get inHand(): UnderWay | undefined {
    return this.#card.value ? this.#cardsCook : (this.#visitor.value ?? this.#own.value);
  }

  /** The last verdict, until another cook begins. */
  get card(): Card | undefined {
    return this.#card.value;
  }

  /** The cook to open with: this tab's, or else the one last on the stove in any tab. */
  get latest(): UnderWay | undefined {
    return this.#visitor.value ?? this.#own.value ?? this.waiting.onStove;
  }

  /** The same, passing over a visiting order. */
  get home(): UnderWay | undefined {
    return [this.#own.value, this.waiting.onStove].find(
      (cook) => cook && !isVisiting(cook.occasion),
    );
  }

  /** The unfinished cook that a player who asks for this order would expect to find. */
  waitingFor(order: Order): UnderWay | undefined {
    return [this.#visitor.value, this.#own.value, ...this.waiting.all()].find(
      (cook) => cook && isTouched(cook) && isCookOf(cook, order),
    );
  }

  /** The same cook, if another tab has taken it further. */
  overtaking(cook: UnderWay): UnderWay | undefined {
    if (!isTouched(cook)) return undefined;
    const { ticks } = cook.recording;
    return this.waiting.all().find((each) => each.recording.ticks > ticks && grewFrom(each, cook));
  }

  /**
   * Another tab has taken this out of the store. If it was judged or binned there, this tab's copy
   * must not bring it back. Says whether that was the cook in hand.
   */
  noticeRemoval(text: string): boolean {
    const { inHand } = this;
    wentThrough(() => {
      const removed = readUnderWay(text);
      if (this.waiting.all().some((each) => grewFrom(each, removed))) return;
      if (inHand && isTouched(inHand)) this.#forget(removed);
    });
    return inHand !== this.inHand;
  }

  /** A cook comes to the stove, new or brought back. Whatever it displaces is put by. */
  take(cook: UnderWay): void {
    const notes = isVisiting(cook.occasion) ? [this.#visitor] : [this.#visitor, this.#own];
    for (const note of notes) {
      const left = note.value;
      if (left && isTouched(left) && !grewFrom(cook, left)) this.waiting.keep(left, 'putBy');
      note.value = undefined;
    }
    this.#card.value = undefined;
    this.keep(cook);
  }

  /** The cook on the stove has gone on. */
  keep(cook: UnderWay): void {
    (isVisiting(cook.occasion) ? this.#visitor : this.#own).value = cook;
    if (isTouched(cook)) this.waiting.keep(cook, 'stove');
    this.#onChange();
  }

  /** It has been judged, or the player has asked for it to go. */
  drop(cook: UnderWay): void {
    this.#forget(cook);
    this.waiting.drop(cook);
    this.#onChange();
  }

  showCard(card: Card): void {
    this.#card.value = card;
  }

  #forget(cook: UnderWay): void {
    for (const note of [this.#visitor, this.#own]) {
      if (note.value && grewFrom(cook, note.value)) note.value = undefined;
    }
  }

  /** In the free kitchen a cook goes on after its card. */
  get #cardsCook(): UnderWay | undefined {
    const own = this.#own.value;
    return own && grewFrom(this.#card.value!.cook, own) ? own : undefined;
  }
}
