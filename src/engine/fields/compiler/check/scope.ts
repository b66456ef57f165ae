import type * as Ast from 'wgsl_reflect';

import { originOfNode, refuse } from '../syntax.ts';
import type { Access, Declaration, Definition, Entity, Names } from './tree.ts';

/** What names stand for. Each is worked out when first asked for, so a module's order is free. */
export class Scope {
  /** Shared by all the scopes of a kernel. */
  readonly names: Names;
  readonly #outer: Scope | undefined;
  readonly #definitions = new Map<string, Definition>();
  #locals: readonly Declaration[] | undefined;

  constructor(outer?: Scope) {
    this.#outer = outer;
    this.names = outer?.names ?? { definitions: [], mentions: [] };
  }

  /** The parameters and variables declared so far, here and further out. */
  get locals(): readonly Declaration[] {
    return this.#locals ?? this.#outer?.locals ?? [];
  }

  declare(node: Ast.Node, name: string, workOut: () => Entity): void {
    if (this.#definitions.has(name)) refuse(node, `${name} is declared twice`);
    let find = (): Entity => {
      find = () => refuse(node, `${name} depends on itself`);
      const entity = workOut();
      find = () => entity;
      return entity;
    };
    const isLocal = this.#outer !== undefined;
    const definition = { name, origin: originOfNode(node), isLocal, entity: () => find() };
    this.#definitions.set(name, definition);
    this.names.definitions.push(definition);
  }

  declareLocal(node: Ast.Node, declaration: Declaration, access: Access): void {
    const { name, type } = declaration;
    this.declare(node, name, () => ({ value: { kind: 'name', type, access, declaration } }));
    this.#locals = [...this.locals, declaration];
  }

  definitionOf(name: string): Definition | undefined {
    return this.#definitions.get(name) ?? this.#outer?.definitionOf(name);
  }

  find(name: string): Entity | undefined {
    return this.definitionOf(name)?.entity();
  }
}
