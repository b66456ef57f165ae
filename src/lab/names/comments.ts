// What the comments round a declaration say of it.
import type { Member, Type } from '../../engine/fields/compiler/check/types.ts';
import type { ShaderSource, SourceLine } from '../../engine/fields/kernels/shader-source.ts';
import { NUMBER_FORMATS, type NumberFormat } from './number-formats.ts';

const FORMAT = `(?<format>${NUMBER_FORMATS.join('|')})`;
/** `the pace; factor, 0..1`. A plural takes in the members below that have no comment. */
const OF_ONE = new RegExp(`(?:^|; )(?:an? )?(?:signed )?${FORMAT}(?<plural>s?)(?:$|,| within)`);
/** `The rest are amounts`, on a line of its own. What is said to be signed is each `i32`. */
const OF_MANY = new RegExp(`(?:^(?:All|Both|The rest)\\b[^.]* are|(?<signed> signed)) ${FORMAT}`);
/** With no format beside it, a range is of whole numbers. */
const RANGE = /\d\.\.\d/;

export interface Remark {
  readonly comment: string;
  readonly format: NumberFormat | undefined;
}

function formatIn(pattern: RegExp, comment: string): NumberFormat | undefined {
  return pattern.exec(comment)?.groups!['format'] as NumberFormat | undefined;
}

function formatAmongMany(comment: string, { name, type }: Member): NumberFormat | undefined {
  const excepted = /\bbut (?<names>.*?) are /.exec(comment)?.groups!['names']!.split(/\W+/);
  const isLeftOut = OF_MANY.exec(comment)?.groups!['signed']
    ? type.name !== 'i32'
    : name === 'surface' || excepted?.includes(name);
  return isLeftOut ? undefined : formatIn(OF_MANY, comment);
}

export class Comments {
  readonly #lines: ReadonlyMap<string, readonly string[]>;

  constructor({ files }: ShaderSource) {
    this.#lines = new Map(files.map(({ file, text }) => [file, text.split('\n')]));
  }

  /** The lines above a declaration, and what follows it on its own. */
  on(origin: SourceLine): Remark {
    const beside = this.#beside(origin);
    const comment = [this.#above(origin), beside].filter(Boolean).join('\n');
    return { comment, format: formatIn(OF_ONE, beside) };
  }

  /** One for each member. A member with no comment has the one that gave it its format. */
  onMembers({ origin, members }: Extract<Type, { kind: 'struct' }>): Remark[] {
    let ofMany = this.#above(origin);
    let plural: Remark | undefined;
    return members.map((member) => {
      const [above, beside] = [this.#above(member.origin), this.#beside(member.origin)];
      const own = this.on(member.origin);
      if (OF_MANY.test(above)) ofMany = above;
      if (own.comment) plural = OF_ONE.exec(beside)?.groups!['plural'] ? own : undefined;
      if (plural) return plural;
      if (own.format || RANGE.test(beside)) return own;
      const format = formatAmongMany(ofMany, member);
      return { comment: own.comment || (format ? ofMany : ''), format };
    });
  }

  #beside({ file, line }: SourceLine): string {
    return /\/\/(?<text>.*)/.exec(this.#lines.get(file)![line - 1]!)?.groups!['text']!.trim() ?? '';
  }

  #above({ file, line }: SourceLine): string {
    const before = this.#lines.get(file)!.slice(0, line - 1);
    const code = before.findLastIndex((text) => !/^\s*(\/\/|@[^;{]*$)/.test(text));
    const comments = before.slice(code + 1).filter((text) => text.trimStart().startsWith('//'));
    return comments.map((text) => text.trim().slice('//'.length).trim()).join(' ');
  }
}
