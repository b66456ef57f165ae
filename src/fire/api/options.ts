import * as v from 'valibot';
import { check, FLAG, listener, NAME } from '../../engine/library/check.ts';
import type { EventOf } from '../events.ts';
import type { FireSettings } from '../settings.ts';
import type { FireNodeValues } from '../state.ts';
import type { FireNode } from './node.ts';
import { type HeatOwner, type HeatPart, isHeatOwner, isHeatPart } from './parts.ts';
import { concerning, NODE_VALUES, SETTINGS } from './schemas.ts';

export type FireEvent = EventOf<FireNode>;
export type FireListener = (event: FireEvent) => void;

/** Options that can also be given in plain words. */
const SETTING_SYNONYMS = {
  heatPerFuel: 'joulesPerFuel',
  waterThreshold: 'dousingWater',
  cutoff: 'cutOff',
} as const;
const NODE_SYNONYMS = {
  id: 'name',
  temperature: 'T',
  ignitionPoint: 'ignition',
  heatCapacity: 'capacity',
  waterLevel: 'water',
} as const;

type WithSynonyms<Options, Synonyms extends Record<string, keyof Options>> = Options & {
  readonly [Word in keyof Synonyms]?: Options[Synonyms[Word]];
};

interface PlainNetworkOptions extends Readonly<Partial<FireSettings>> {
  readonly enabled?: boolean;
  readonly onEvent?: FireListener | null;
  /** The thermal network in which a `part` that is given by name is looked up. */
  readonly heat?: HeatOwner;
}

interface PlainNodeOptions extends Readonly<Partial<FireNodeValues>> {
  /** Unique in the network. If left out, it is the part's, or one is made up. */
  readonly name?: string;
  /** The part of a thermal network that it stands for, and that owns its temperature. */
  readonly part?: HeatPart | string;
}

export type FireNetworkOptions = WithSynonyms<PlainNetworkOptions, typeof SETTING_SYNONYMS>;
export type FireNodeOptions = WithSynonyms<PlainNodeOptions, typeof NODE_SYNONYMS>;

export const LISTENER = listener<FireEvent>();

const NETWORK_ENTRIES = {
  ...SETTINGS,
  enabled: FLAG,
  onEvent: LISTENER,
  heat: v.custom<HeatOwner>(isHeatOwner, 'must be a HeatNetwork'),
};

const NODE_ENTRIES = {
  ...NODE_VALUES,
  name: NAME,
  part: v.custom<HeatPart | string>(
    (part) => typeof part === 'string' || isHeatPart(part),
    'must be a part of a HeatNetwork, or its name',
  ),
};

type OptionsOf<Entries extends v.ObjectEntries> = {
  [Name in keyof Entries]?: v.InferOutput<Entries[Name]>;
};

/** An error names an option as the caller wrote it, so synonyms are checked before they are renamed. */
function optionsReader<Entries extends v.ObjectEntries>(
  entries: Entries,
  synonyms: Readonly<Record<string, keyof Entries & string>>,
): (options: unknown) => OptionsOf<Entries> {
  const pairs = Object.entries(synonyms);
  const worded = Object.fromEntries(pairs.map(([word, name]) => [word, entries[name]]));
  const schema = v.partial(v.strictObject<v.ObjectEntries>({ ...entries, ...worded }));
  return (options) => {
    if (Array.isArray(options)) throw new TypeError('options must be an object, but is a list');
    const read: Record<string, unknown> = check(schema, options, 'options');
    for (const [word, name] of pairs) {
      if (read[word] !== undefined && read[name] !== undefined) {
        throw new TypeError(`options.${word} and options.${name} are one option: give only one`);
      }
      read[name] ??= read[word];
      delete read[word];
    }
    return read as OptionsOf<Entries>;
  };
}

export const readNetworkOptions: (options: unknown) => PlainNetworkOptions = optionsReader(
  NETWORK_ENTRIES,
  SETTING_SYNONYMS,
);

const readNode = optionsReader(NODE_ENTRIES, NODE_SYNONYMS);

export function readNodeOptions(options: unknown, givenName?: string): PlainNodeOptions {
  const { name, id } = (options ?? {}) as FireNodeOptions;
  const label = givenName ?? name ?? id;
  const subject = typeof label === 'string' ? `node "${label}"` : null;
  const read = concerning(subject, () => readNode(options));
  if (givenName === undefined) return read;
  return { ...read, name: check(NAME, givenName, 'name') };
}
