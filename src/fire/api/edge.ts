import { check, SHARE } from '../../engine/library/check.ts';
import type { FireEdgeState } from '../state.ts';
import type { FireNode } from './node.ts';

/** A way for heat between two nodes, in either direction. */
export class FireEdge {
  readonly a: FireNode;
  readonly b: FireNode;
  readonly #state: FireEdgeState;

  constructor(a: FireNode, b: FireNode, state: FireEdgeState) {
    this.a = a;
    this.b = b;
    this.#state = state;
  }

  /** The share of heat that it lets through. Zero closes it. */
  get permeability(): number {
    return this.#state.permeability;
  }

  set permeability(share: number) {
    this.#state.permeability = check(SHARE, share, 'permeability');
  }
}
