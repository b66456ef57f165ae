interface Named {
  readonly name: string;
}

interface Membership<Member> {
  /** What error messages call a member. */
  readonly noun: string;
  readonly Class: abstract new (...parameters: never) => Member;
  create(name: string, index: number): Member;
}

/** Gives the members of one network their names and objects, and turns either back into an index. */
export class Roster<Member extends Named> {
  readonly #membership: Membership<Member>;
  readonly #members: Member[] = [];
  readonly #indexByName = new Map<string, number>();

  constructor(membership: Membership<Member>) {
    this.#membership = membership;
  }

  all(): Member[] {
    return [...this.#members];
  }

  at(index: number): Member {
    return this.#members[index]!;
  }

  unusedName(stem: string): string {
    let number = this.#members.length;
    while (this.#indexByName.has(`${stem}${number}`)) number++;
    return `${stem}${number}`;
  }

  requireUnused(name: string): void {
    if (!this.#indexByName.has(name)) return;
    const { noun } = this.#membership;
    throw new RangeError(`options.name is taken: there is already a ${noun} named "${name}"`);
  }

  /** Names the first member of the state that has no name yet. */
  enrol(name: string): Member {
    const index = this.#members.length;
    const member = this.#membership.create(name, index);
    this.#members.push(member);
    this.#indexByName.set(name, index);
    return member;
  }

  indexOf(member: Member | string, argument: string): number {
    const { noun, Class } = this.#membership;
    if (typeof member === 'string') {
      const index = this.#indexByName.get(member);
      if (index !== undefined) return index;
      throw new RangeError(`${argument} must name a ${noun}, but there is none named "${member}"`);
    }
    if (!(member instanceof Class))
      throw new TypeError(`${argument} must be a ${noun} or its name`);
    const index = this.#indexByName.get(member.name);
    if (index !== undefined && this.#members[index] === member) return index;
    throw new RangeError(`${argument} is the ${noun} "${member.name}" of another network`);
  }
}
