// What there is to say of each name in one kernel and its includes.
import { check } from '../../engine/fields/compiler/check/check.ts';
import type {
  CheckedKernel,
  Declaration,
  Definition,
  Expression,
  Routine,
} from '../../engine/fields/compiler/check/tree.ts';
import type { Member, Type } from '../../engine/fields/compiler/check/types.ts';
import { wordsOfConstant } from '../../engine/fields/compiler/lower/lower.ts';
import { offsetOfName, originOfNode } from '../../engine/fields/compiler/syntax.ts';
import type { ShaderSource, SourceLine } from '../../engine/fields/kernels/shader-source.ts';
import { Comments } from './comments.ts';
import { Inference } from './inference.ts';
import { fieldNamed, formatOfField, layoutComment } from './layout-names.ts';
import { NUMBER_FORMATS, type NumberFormat } from './number-formats.ts';
import { heldType, type Scales } from './scales.ts';
import { formatOf, shownValue, valueText } from './shown-value.ts';

export interface Explanation {
  readonly declaration: string;
  readonly origin: SourceLine;
  readonly comment: string;
  /** Several where callers differ. A function's are of what it returns, and a layer's of what it holds. */
  readonly formats: readonly NumberFormat[];
  /** A constant's value in its format. */
  readonly formatted?: string;
}

/** A name where it is written. A declaration has no column: it stands for its whole line. */
export interface Occurrence extends SourceLine {
  readonly column?: number;
  readonly of: Definition | Member;
}

type Struct = Extract<Type, { kind: 'struct' }>;

function inOrder(formats: readonly (NumberFormat | undefined)[]): NumberFormat[] {
  return NUMBER_FORMATS.filter((format) => formats.includes(format));
}

function listed(typed: readonly Declaration[]): string {
  return typed.map(({ name, type }) => `${name}: ${type.name}`).join(', ');
}

/** The formats that a member has, wherever it lies in a value of this type. */
function formatsWithin(type: Type, scales: Scales, wanted: Member): (NumberFormat | undefined)[] {
  if (type.kind === 'array') return formatsWithin(type.element, scales, wanted);
  if (type.kind !== 'struct') return [];
  return type.members.flatMap((member) => {
    const own = scales.slice(member.offset);
    return member === wanted ? formatOf(member.type, own) : formatsWithin(member.type, own, wanted);
  });
}

export class KernelNames {
  readonly source: ShaderSource;
  readonly #checked: CheckedKernel;
  readonly #comments: Comments;
  readonly #inference: Inference;
  readonly #structs: readonly Struct[];

  /** Throws a ShaderError as compiling does. */
  constructor(source: ShaderSource) {
    this.source = source;
    this.#checked = check(source);
    this.#comments = new Comments(source);
    this.#inference = new Inference(this.#checked, this.#comments);
    this.#structs = this.#checked.names.definitions.flatMap((definition) => {
      const entity = definition.entity();
      return 'type' in entity ? (entity.type as Struct) : [];
    });
  }

  /** Its uses, and then its declarations. */
  occurrencesOf(name: string): Occurrence[] {
    const { mentions, definitions } = this.#checked.names;
    const uses = mentions
      .filter(({ of }) => of.name === name)
      .map(({ node, of }) => {
        const { file } = originOfNode(node);
        const lines = this.textOf(file).slice(0, offsetOfName(node)).split('\n');
        return { file, line: lines.length, column: lines.at(-1)!.length, of };
      });
    const declared = [...definitions, ...this.#structs.flatMap(({ members }) => members)];
    return [
      ...uses,
      ...declared.filter((of) => of.name === name).map((of) => ({ ...of.origin, of })),
    ];
  }

  textOf(file: string): string {
    return this.source.files.find((each) => each.file === file)!.text;
  }

  explain(of: Definition | Member): Explanation {
    const { name, origin } = of;
    if (!('entity' in of)) return { origin, ...this.#member(of) };
    const said = { origin, comment: layoutComment(of) ?? this.#comments.on(origin).comment };
    const entity = of.entity();
    if ('routine' in entity) return { ...said, ...this.#routine(entity.routine) };
    if ('type' in entity) {
      const declaration = `struct ${name} { ${listed((entity.type as Struct).members)} }`;
      return { ...said, declaration, formats: [] };
    }
    const { value } = entity;
    return {
      ...said,
      ...(value.kind === 'name' ? this.#variable(value) : this.#constant(of, value)),
    };
  }

  #everyName(): [Declaration, Scales][] {
    const { globals, frames } = this.#inference;
    return [...globals, ...frames.flatMap(({ names }) => [...names])];
  }

  #member(member: Member): Omit<Explanation, 'origin'> {
    const struct = this.#structs.find(({ members }) => members.includes(member))!;
    const { comment, format } = this.#comments.onMembers(struct)[struct.members.indexOf(member)]!;
    const found = this.#everyName().flatMap(([{ type }, scales]) =>
      formatsWithin(heldType(type), scales, member),
    );
    const declaration = `${struct.name}.${listed([member])}`;
    return { declaration, comment, formats: format ? [format] : inOrder(found) };
  }

  #routine(routine: Routine): Pick<Explanation, 'declaration' | 'formats'> {
    const { name, parameters, returns } = routine;
    const frames = this.#inference.frames.filter((frame) => frame.routine === routine);
    return {
      declaration: `fn ${name}(${listed(parameters)})${returns.words > 0 ? ` -> ${returns.name}` : ''}`,
      formats: inOrder(frames.map(({ returned }) => formatOf(returns, returned))),
    };
  }

  #variable({
    declaration,
    access,
  }: Extract<Expression, { kind: 'name' }>): Pick<Explanation, 'declaration' | 'formats'> {
    const { type } = declaration;
    const found = this.#everyName().filter(([each]) => each === declaration);
    const isVariable = access !== 'value' && type.kind !== 'pointer';
    const isParameter = this.#inference.frames.some(({ routine }) =>
      routine.parameters.includes(declaration),
    );
    const keyword = isVariable ? 'var' : 'let';
    return {
      declaration: `${isParameter ? '(parameter)' : keyword} ${listed([declaration])}`,
      formats: inOrder(found.map(([, scales]) => formatOf(type, scales))),
    };
  }

  #constant(definition: Definition, value: Expression): Omit<Explanation, 'origin' | 'comment'> {
    const { name, origin } = definition;
    if (value.kind === 'abstract')
      return { declaration: `const ${name} = ${value.value}`, formats: [] };
    const words = wordsOfConstant(value, origin);
    const shown = shownValue(name, value.type, words, this.#inference.ofConstant(value));
    const field = fieldNamed(definition);
    return {
      declaration: `const ${name}: ${shown.type} = ${valueText(shown)}`,
      formats: inOrder([field ? formatOfField(field) : shown.format]),
      formatted: shown.formatted,
    };
  }
}
