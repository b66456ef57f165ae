import { check, FLAG } from '../../engine/library/check.ts';
import { Roster } from '../../engine/library/roster.ts';
import { addWater, lightNode } from '../actions.ts';
import type { FireEvent as StateEvent } from '../events.ts';
import { explainLighting, explainNode } from '../explanation.ts';
import { canBeLit, isAtRest } from '../rules.ts';
import {
  addFireNode,
  connectFire,
  createFire,
  DEFAULT_IGNITION,
  type Explanation,
  type FireState,
  nodeAt,
} from '../state.ts';
import { stepAwake } from '../step.ts';
import { Adjustable } from './adjustable.ts';
import { FireEdge } from './edge.ts';
import { FireNode, type NodeOrName } from './node.ts';
import {
  type FireEvent,
  type FireListener,
  type FireNetworkOptions,
  type FireNodeOptions,
  LISTENER,
  readNetworkOptions,
  readNodeOptions,
} from './options.ts';
import { allOrNothing, kindle } from './part-changes.ts';
import { PartList } from './parts.ts';
import { AMOUNT, concerning, PERMEABILITY, readPermeability } from './schemas.ts';

/** Things that heat reaches through edges, and that catch when hot enough. A refused call changes nothing. */
export class FireNetwork extends Adjustable {
  readonly #state: FireState;
  readonly #parts: PartList;
  readonly #edges: FireEdge[] = [];
  /** Every node that is not at rest. A step looks only at these and at what their heat reaches. */
  readonly #awake = new Set<number>();
  readonly #roster = new Roster<FireNode>({
    noun: 'node',
    Class: FireNode,
    create: (_, index) => this.#handleFor(index),
  });
  #onEvent: FireListener | null;

  constructor(options: FireNetworkOptions = {}) {
    const { enabled = true, onEvent = null, heat, ...settings } = readNetworkOptions(options);
    const state = createFire(settings);
    super(state.settings, () => state.nodes.forEach((_, index) => this.#wake(index)));
    state.enabled = enabled;
    this.#state = state;
    this.#parts = new PartList(heat);
    this.#onEvent = onEvent;
  }

  /** While it is false, a step changes nothing: fires stay lit, and neither radiate nor spread. */
  get enabled(): boolean {
    return this.#state.enabled;
  }

  set enabled(enabled: boolean) {
    this.#state.enabled = check(FLAG, enabled, 'enabled');
  }

  /** Hears each event, once the call that raised it has made all its changes. */
  get onEvent(): FireListener | null {
    return this.#onEvent;
  }

  set onEvent(listener: FireListener | null | undefined) {
    this.#onEvent = check(LISTENER, listener, 'onEvent') ?? null;
  }

  /** A new list of the nodes, in the order they were added. */
  get nodes(): FireNode[] {
    return this.#roster.all();
  }

  /** A new list of the edges, in the order they were added. */
  get edges(): FireEdge[] {
    return [...this.#edges];
  }

  node(node: NodeOrName): FireNode {
    return this.#roster.at(this.#roster.indexOf(node, 'node'));
  }

  addNode(options?: FireNodeOptions): FireNode;
  addNode(name: string, options?: FireNodeOptions): FireNode;
  addNode(first: FireNodeOptions | string = {}, second: FireNodeOptions = {}): FireNode {
    const options =
      typeof first === 'string' ? readNodeOptions(second, first) : readNodeOptions(first);
    const { name: givenName, part: givenPart, ...values } = options;
    const part = givenPart === undefined ? undefined : this.#parts.find(givenPart, values);
    const name = givenName ?? part?.name ?? this.#roster.unusedName('node');
    this.#roster.requireUnused(name);
    const ignition = values.ignition ?? part?.material.ignition;
    if (part && values.burning) kindle(part, ignition ?? DEFAULT_IGNITION);
    const index = addFireNode(this.#state, {
      ...values,
      name,
      part: part && this.#parts.add(part),
      T: part?.T ?? values.T,
      ignition,
    });
    const node = nodeAt(this.#state, index);
    if (node.burning) node.explanation = explainLighting(node);
    this.#wake(index);
    return this.#roster.enrol(name);
  }

  /** Of several edges between the same two nodes, heat takes the most permeable. */
  connect(
    a: NodeOrName,
    b: NodeOrName,
    permeability: number | { readonly permeability: number } = PERMEABILITY.sideBySide,
  ): FireEdge {
    const first = this.#roster.indexOf(a, 'a');
    const second = this.#roster.indexOf(b, 'b');
    const ends = [this.#roster.at(first), this.#roster.at(second)] as const;
    const subject = `edge "${ends[0].name}" to "${ends[1].name}"`;
    const share = concerning(subject, () => readPermeability(permeability));
    const index = connectFire(this.#state, first, second, share);
    const edge = new FireEdge(...ends, this.#state.edges[index]!);
    this.#edges.push(edge);
    return edge;
  }

  /** Lights a node on purpose. Nothing happens to one that is alight, soaked, spent or cannot burn. */
  light(node: NodeOrName): FireEvent[] {
    const index = this.#roster.indexOf(node, 'node');
    const { part, ignition } = this.#roster.at(index);
    if (part && canBeLit(nodeAt(this.#state, index), this.#state.settings)) kindle(part, ignition);
    this.#wake(index);
    const events = lightNode(this.#state, index);
    if (events.length > 0) this.#awake.add(index);
    return this.#deliver(events);
  }

  /** A fire that this soaks sends no more heat, and goes out at the next step. */
  addWater(node: NodeOrName, amount: number): void {
    const index = this.#roster.indexOf(node, 'node');
    addWater(this.#state, index, check(AMOUNT, amount, 'amount'));
    this.#wake(index);
  }

  /** Advances by `dt` seconds, and returns the events in the order they happened. */
  step(dt: number): FireEvent[] {
    const seconds = check(AMOUNT, dt, 'dt');
    return this.#deliver(
      allOrNothing(this.#parts, (bodies) => stepAwake(this.#state, this.#awake, seconds, bodies)),
    );
  }

  /** Why it last caught, or null if it never has. */
  explain(node: NodeOrName): Explanation | null {
    const explanation = explainNode(this.#state, this.#roster.indexOf(node, 'node'));
    return explanation && { ...explanation, hops: explanation.hops.map((hop) => ({ ...hop })) };
  }

  #wake(index: number): void {
    const node = nodeAt(this.#state, index);
    // A write may let it catch, and it must not do so by a temperature that its part has since lost.
    if (node.part !== null && !node.burning) node.T = this.#parts.at(node.part).T;
    if (!isAtRest(node, this.#state.settings)) this.#awake.add(index);
  }

  #handleFor(index: number): FireNode {
    const node = nodeAt(this.#state, index);
    return new FireNode(node, {
      settings: this.#state.settings,
      part: node.part === null ? null : this.#parts.at(node.part),
      wake: () => this.#wake(index),
      light: () => this.light(node.name),
    });
  }

  #deliver(raised: readonly StateEvent[]): FireEvent[] {
    const events = raised.map((event): FireEvent => {
      const node = this.#roster.at(event.node);
      if (event.kind !== 'spread') return { ...event, node };
      return { ...event, node, from: this.#roster.at(event.from) };
    });
    for (const event of events) this.#onEvent?.(event);
    return events;
  }
}
