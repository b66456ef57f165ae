import type * as Ast from 'wgsl_reflect';

import { refuse } from '../syntax.ts';
import type { Expression, Routine } from './tree.ts';
import type { Type } from './types.ts';

export type Entity =
  | { readonly value: Expression }
  | { readonly type: Type }
  | { readonly routine: Routine };

/** What names stand for. Each is worked out when first asked for, so a module's order is free. */
export class Scope {
  readonly #outer: Scope | undefined;
  readonly #entities = new Map<string, () => Entity>();

  constructor(outer?: Scope) {
    this.#outer = outer;
  }

  declare(node: Ast.Node, name: string, workOut: () => Entity): void {
    if (this.#entities.has(name)) refuse(node, `${name} is declared twice`);
    this.#entities.set(name, () => {
      this.#entities.set(name, () => refuse(node, `${name} depends on itself`));
      const entity = workOut();
      this.#entities.set(name, () => entity);
      return entity;
    });
  }

  find(name: string): Entity | undefined {
    return this.#entities.get(name)?.() ?? this.#outer?.find(name);
  }
}
