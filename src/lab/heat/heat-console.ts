import { type HeatReply, HeatNetwork, runHeatCommand } from '../../heat/index.ts';
import { messageOf } from '../../formats/text/input-error.ts';
import { brief } from '../widgets/format.ts';

const MOST_ENTRIES = 200;

export interface Entry {
  readonly line: string;
  readonly answer: string;
  readonly refused: boolean;
}

/** `name=value`, where the value is a word, a quoted string, or a JSON object. */
const ARGUMENT = /^(?<name>\w+)=(?<value>"[^"]*"|\{.*\}|[^\s"]+)\s*/;

function valueOf(text: string): unknown {
  if (Number.isFinite(Number(text))) return Number(text);
  return /^(?:["{]|(?:true|false|null)$)/.test(text) ? JSON.parse(text) : text;
}

/** A command as JSON, or for short as in "heat.step dt=1 steps=60". */
export function parseCommandLine(line: string): unknown {
  if (line.startsWith('{')) return JSON.parse(line);
  const [kind = ''] = line.split(/\s/);
  const entries: [string, unknown][] = [['kind', kind]];
  for (let rest = line.slice(kind.length).trim(); rest !== '';) {
    const match = ARGUMENT.exec(rest);
    if (!match) throw new SyntaxError(`expected name=value at ${JSON.stringify(rest)}`);
    entries.push([match.groups!.name!, valueOf(match.groups!.value!)]);
    rest = rest.slice(match[0].length);
  }
  return Object.fromEntries(entries);
}

function answerTo({ time, parts, events, info }: HeatReply): string {
  if (info) {
    const settings = Object.entries(info) as [string, number | string[]][];
    return settings.map(([name, value]) => `${name}: ${[value].flat().join(', ')}`).join('\n');
  }
  const readings = parts.map(({ name, T, phase }) => `${name} ${brief(T, 5)} K, ${phase}`);
  const news = events.map((event) => JSON.stringify(event));
  return [[`${brief(time)} s`, ...readings].join(' · '), ...news].join('\n');
}

/** A thermal network of its own, with what has been said to it and how its parts have fared. */
export class HeatConsole {
  readonly entries: Entry[] = [];
  /** The whole network after each command, the latest for each moment. */
  readonly states: HeatReply[] = [];
  readonly #network = new HeatNetwork();

  run(line: string): void {
    try {
      const reply = runHeatCommand(this.#network, parseCommandLine(line));
      this.entries.push({ line, answer: answerTo(reply), refused: false });
    } catch (error) {
      this.entries.push({ line, answer: messageOf(error), refused: true });
    }
    if (this.entries.length > MOST_ENTRIES) this.entries.shift();
    const state = runHeatCommand(this.#network, { kind: 'heat.state' });
    if (this.states.at(-1)?.time === state.time) this.states.pop();
    this.states.push(state);
  }
}
