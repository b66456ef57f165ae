import { signal } from '@preact/signals';

import type { KitchenAudio } from '../audio/kitchen-audio.ts';
import { loadAudio } from '../audio/repertoire.ts';
import { writtenBy } from '../engine/fields/ops.ts';
import { type Carrying, loadAt } from '../game/carrying.ts';
import { actionAt } from '../game/controls.ts';
import { isAstir } from '../game/astir.ts';
import type { CookRun } from '../game/cook-run.ts';
import { hotspotsInUse } from '../game/things.ts';
import { unwatchedStations } from '../game/unwatched.ts';
import type { Player } from '../input/player.ts';
import { TICK_SECONDS } from '../sim/clock.ts';
import type { KitchenEvent } from '../sim/events.ts';
import type { Percept } from '../sim/percept.ts';
import { displayOp, surfacesOf } from '../sim/surfaces.ts';
import type { Effects, KitchenSetup } from '../sim/state.ts';
import type { Point } from '../engine/math/geometry.ts';
import { EventCaptions } from '../ui/captions.ts';
import { hintFor, isByButton } from '../ui/control-hint.ts';
import { type Model, type Pointer, setIfDifferent } from '../ui/model.ts';
import { meantBy } from '../prompts/prompt.ts';
import { promptFor, STATION_PROMPTS } from '../prompts/prompts.ts';
import { Refusals } from '../ui/refusals.ts';
import { loadService, service } from '../ui/service/loading.ts';
import { STATION_WORDS } from '../ui/words.ts';
import { Rest } from '../render/detail/rest.ts';
import type { Drag, Frame, Insets, Stage } from '../render/stage-types.ts';

/** An event from longer ago than this, in a frame that covers many ticks, is past hearing. */
const FRESH_EVENT_TICKS = 30;

/** A frame of the real clock is drawn only if something moves. One that is `asked` for always is. */
export type Showing = 'running' | 'paused' | 'asked';

export function loadPresentation(setup: KitchenSetup): Promise<unknown> {
  return Promise.all([
    STATION_WORDS.load(setup),
    STATION_PROMPTS.load(setup),
    setup.arrivals && loadService(),
    ...setup.stations.map(({ rules }) => loadAudio(rules.id)),
  ]);
}

function carryingWords({ load, options, cursor }: Carrying): string {
  return options[cursor ?? -1]?.refusal ?? (load ? `${load.label}: where to?` : 'Pick up what?');
}

/** Shows a cook: the display pass, the picture, sound, captions and prompts. */
export class Presenter {
  readonly stage: Stage;
  readonly refusals: Refusals;
  /** The usable thing under the pointer. Found each frame, as the camera moves under a still hand. */
  readonly hovered = signal<string | null>(null);
  pointerAt: Point | null = null;
  /** Held keys and sticks move its hand by the tick, and the tool is drawn where that is. */
  player: Player | undefined;
  percept: Percept | undefined;
  insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  readonly #model: Model;
  readonly #audio: KitchenAudio;
  readonly #captions: EventCaptions;
  readonly #changedSurfaces = new Set<number>();
  #events: { readonly tick: number; readonly event: KitchenEvent }[] = [];
  readonly #rest = new Rest();
  #shown: CookRun | undefined;
  #shownCommands = 0;
  /** Whether the last frame of the real clock was drawn, so that its length says what drawing costs. */
  #drewLastFrame = false;

  constructor(stage: Stage, model: Model, audio: KitchenAudio) {
    this.stage = stage;
    this.#model = model;
    this.#audio = audio;
    this.#captions = new EventCaptions(model);
    this.refusals = new Refusals(model.refusal);
  }

  /** Downloads and dresses all that a day's stations show, say and sound. */
  async prepare(setup: KitchenSetup): Promise<void> {
    await Promise.all([this.stage.prepare(setup), loadPresentation(setup)]);
  }

  /** Called for every tick, and once for the kitchen's setting up. */
  note({ ops, events }: Effects, tick: number): void {
    for (const surface of ops.flatMap(writtenBy)) this.#changedSurfaces.add(surface);
    this.player?.tick();
    this.#captions.age(TICK_SECONDS);
    this.refusals.age(TICK_SECONDS);
    for (const event of events) {
      this.#captions.hear(event);
      this.refusals.hear(event, tick);
      this.#events.push({ tick, event });
    }
  }

  /** Submits the frame's ops together with its display pass, then draws. */
  draw(cook: CookRun, tickFraction: number, seconds: number, showing: Showing): void {
    const { kitchen, backend } = cook;
    const isCooking = showing === 'running' && !cook.over;
    if (cook.over) this.player?.carrier.cancel();
    if (showing === 'asked' || this.#hasMoved(cook, isCooking)) this.stir();
    const changed = cook === this.#shown ? this.#changedSurfaces : surfacesOf(kitchen);
    backend.run(displayOp(kitchen, changed));
    backend.flush();
    this.#changedSurfaces.clear();
    this.#shown = cook;
    this.#shownCommands = cook.commands.length;

    const events = this.#events
      .filter(({ tick }) => Math.abs(kitchen.tick - tick) < FRESH_EVENT_TICKS)
      .map(({ event }) => event);
    this.#events = [];
    for (const kind of new Set(events.map((event) => event.kind))) this.#audio.play(kind);
    const scene = { kitchen, setup: cook.setup, clatter: this.stage.clatter() };
    this.#audio.follow(isCooking ? scene : null);

    this.refusals.review(cook);
    this.hovered.value = this.#usableUnderPointer();
    setIfDifferent(this.#model.elsewhere, unwatchedStations(cook));
    setIfDifferent(this.#model.rail, service.peek()?.railViewOf(cook) ?? null);
    const frame: Frame = {
      kitchen,
      tick: kitchen.tick + tickFraction,
      seconds,
      events,
      shot: this.#model.outcome.value ? 'verdict' : 'station',
      hovered: this.hovered.value,
      aim: this.player?.hand.at,
      drag: this.#drag(),
      insets: this.insets,
      inUse: hotspotsInUse(this.#model.controls.value),
      panes: this.#model.panes.value,
      reducedMotion: this.#model.reducedMotion.value,
    };
    const draws = !this.#rest.covers(frame, isCooking);
    const isClocked = draws && showing !== 'asked';
    if (isClocked && this.#drewLastFrame) this.stage.keepPace(seconds);
    this.#drewLastFrame = isClocked;
    if (draws) {
      this.stage.draw(frame);
      setIfDifferent(this.#model.things, this.stage.things());
    }
    setIfDifferent(this.#model.pointer, this.#pointer(cook));
  }

  /** The canvas may have been cleared, so the next frames must be drawn. */
  stir(): void {
    this.#rest.stir();
  }

  /** Forgets the words of a cook that has been left. */
  clear(): void {
    this.player?.hand.empty();
    this.player?.carrier.cancel();
    this.percept = undefined;
    this.#captions.age(Infinity);
    this.refusals.age(Infinity);
    this.#model.cueCaptions.value = [];
  }

  #hasMoved(cook: CookRun, isCooking: boolean): boolean {
    return (
      this.#changedSurfaces.size > 0 ||
      cook.commands.length !== this.#shownCommands ||
      this.stage.isStirring() ||
      (isCooking && isAstir(cook))
    );
  }

  #drag(): Drag | null {
    const { load, options = [], cursor, pointer = null } = this.#model.carrying.value ?? {};
    const option = options[cursor ?? -1];
    const hotspot = (load ?? option?.load)?.hotspot;
    const slots = options.flatMap(({ slot, refusal }) => (refusal ? [] : (slot ?? [])));
    const over = slots.find((slot) => slot === option?.slot) ?? null;
    return hotspot ? { hotspot, pointer, slots, over } : null;
  }

  #usableUnderPointer(): string | null {
    const controls = this.#model.controls.value;
    const hotspot = this.pointerAt && this.stage.pick(this.pointerAt);
    const isDragged =
      controls.dial?.hotspot === hotspot || (!controls.tool && loadAt(controls.loads, hotspot));
    return isDragged || actionAt(controls, hotspot) ? hotspot : null;
  }

  /** What the thing under the pointer would do, or else the day's next step. */
  #pointer(cook: CookRun): Pointer | null {
    const hovered = this.hovered.value;
    const controls = this.#model.controls.value;
    const action = actionAt(controls, hovered);
    const taught = this.#model.prompted.value ? promptFor(cook, this.percept) : null;
    if (this.player) this.player.carrier.suggestion = taught;
    const carrying = this.#model.carrying.value;
    if (carrying) return { text: carryingWords(carrying), at: null };
    const ringed = taught && !isByButton(taught, controls) ? taught.hotspot : null;
    const followsPrompt =
      ringed !== null && (hovered === ringed || action?.hotspots.includes(ringed));
    if (hovered && action && !followsPrompt) return { text: action.label, at: this.#pin(hovered) };
    return (
      taught && {
        text: taught.text,
        hint: hintFor(taught, controls),
        at: ringed === null ? null : this.#pin(ringed),
        action: meantBy(taught, controls),
      }
    );
  }

  #pin(hotspot: string): Point | null {
    const at = this.stage.locate(hotspot);
    return at && { x: Math.round(at.x), y: Math.round(at.y) };
  }
}
