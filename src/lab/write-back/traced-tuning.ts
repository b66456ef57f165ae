// Runs the tuning's tables so that each object knows the literal that made it. Tables share and
// spread their parts, so a value's path says little of where it is written.
import { join, posix } from 'node:path';
import MagicString from 'magic-string';
import {
  type ESTree,
  parseSync,
  type Plugin,
  type ResolvedConfig,
  runnerImport,
  Visitor,
} from 'vite';

import { plainText } from '../../formats/text/file-text.ts';
import { ROOTS } from '../reload/protocol.ts';
import { isTable } from '../tuning/tables.ts';

export interface Literal {
  /** From the project's root. */
  readonly file: string;
  /** The whole file, as plain text. */
  readonly source: string;
  readonly node: ESTree.ObjectExpression;
}

/** One member of a literal that a key's value has come through. */
export interface Step {
  readonly literal: Literal;
  readonly member: ESTree.ObjectPropertyKind;
}

export interface TracedTuning {
  readonly tuning: object;
  /** From the object's own literal, through any spreads, to where the key is written. */
  readonly stepsTo: (object: object, key: string) => Step[];
}

/** Each traced object has its literal's number under one symbol, and what was spread into it under others. */
const MADE_BY = 'toastsim.literal';
const SPREAD = 'toastsim.spread.';

/** The tables' imports reach the kernels, which no number depends on, and which take seconds to compile. */
const SHIPPED = '/src/engine/fields/kernels/shipped.ts';
const NO_KERNELS = 'export const SHIPPED_NAMES = [];';

const SPREADING = `const __spread = (name, from) => ({ ...from, [Symbol.for(name)]: from });`;

type Traced = Readonly<Record<symbol, unknown>>;

function keyOf({
  computed,
  key,
}: Exclude<Step['member'], ESTree.SpreadElement>): string | undefined {
  if (key.type === 'Literal') return String(key.value);
  return !computed && key.type === 'Identifier' ? key.name : undefined;
}

function traced(file: string, source: string, literals: Literal[]): string {
  const code = new MagicString(source);
  new Visitor({
    ObjectExpression(node) {
      const number = literals.push({ file, source, node }) - 1;
      node.properties.forEach((member, at) => {
        if (member.type !== 'SpreadElement') return;
        code.appendLeft(member.start + '...'.length, `__spread('${SPREAD}${number}.${at}', `);
        code.appendRight(member.end, ')');
      });
      const last = node.properties.at(-1);
      if (last) code.appendRight(last.end, `, [Symbol.for('${MADE_BY}')]: ${number}`);
    },
  }).visit(parseSync(file, source).program);
  return code.prepend(SPREADING).toString();
}

/** `edited` stands in for some files, by their paths from the root. */
export async function traceTuning(
  { root, resolve }: Pick<ResolvedConfig, 'root' | 'resolve'>,
  edited: ReadonlyMap<string, string> = new Map(),
): Promise<TracedTuning> {
  const literals: Literal[] = [];
  const tracing: Plugin = {
    name: 'toastsim:trace-tuning',
    enforce: 'pre',
    load: (id) => (id.endsWith(SHIPPED) ? NO_KERNELS : null),
    transform(text, id) {
      const file = posix.relative(root, id);
      if (!isTable(file)) return null;
      return traced(file, edited.get(file) ?? plainText(text), literals);
    },
  };
  const { module } = await runnerImport<{ DEFAULT_TUNING: object }>(join(root, ROOTS.tuning), {
    root,
    resolve: { alias: resolve.alias },
    plugins: [tracing],
  });

  function stepsTo(object: object, key: string): Step[] {
    const number = (object as Traced)[Symbol.for(MADE_BY)] as number | undefined;
    if (number === undefined) return [];
    const literal = literals[number]!;
    for (const [at, member] of [...literal.node.properties.entries()].toReversed()) {
      if (member.type === 'Property') {
        if (keyOf(member) === key) return [{ literal, member }];
        continue;
      }
      const spread = (object as Traced)[Symbol.for(`${SPREAD}${number}.${at}`)] as
        | object
        | undefined;
      if (spread && key in spread) return [{ literal, member }, ...stepsTo(spread, key)];
    }
    return [];
  }

  return { tuning: module.DEFAULT_TUNING, stepsTo };
}
