import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';

import type { ShownValue } from '../names/shown-value.ts';

/** A struct or an array with more parts than this starts folded. */
const MOST_PARTS_UNFOLDED = 5;

interface VariableProps {
  readonly value: ShownValue;
  readonly path: string;
  /** By path: those that the user has folded or unfolded. */
  readonly unfolded: Signal<Readonly<Record<string, boolean>>>;
}

/** `vec2<u32>` as `vec2u`, and an atomic or a pointer as that word alone. */
function shortened(type: string): string {
  return type.replace(/^(vec\d)<([uif])32>$/, '$1$2').replace(/<.*/, '');
}

function Variable({ value, path, unfolded }: VariableProps): JSX.Element {
  const { name, type, raw, format, formatted, parts } = value;
  if (parts.length === 0) {
    return (
      <li data-name={path}>
        <div>
          <var>{name}</var>
          <samp title={type}>{raw}</samp>
          <b>{formatted}</b>
          <small class={format}>{format ?? shortened(type)}</small>
        </div>
      </li>
    );
  }
  const isUnfolded = unfolded.value[path] ?? parts.length <= MOST_PARTS_UNFOLDED;
  return (
    <li data-name={path}>
      <button
        aria-expanded={isUnfolded}
        onClick={() => (unfolded.value = { ...unfolded.value, [path]: !isUnfolded })}
      >
        <var>{name}</var>
        <small>{type}</small>
      </button>
      {isUnfolded && (
        <ul>
          {parts.map((part) => (
            <Variable
              key={part.name}
              value={part}
              path={`${path}.${part.name}`}
              unfolded={unfolded}
            />
          ))}
        </ul>
      )}
    </li>
  );
}

export function Variables({ values }: { values: readonly ShownValue[] }): JSX.Element {
  const unfolded = useSignal({});
  return (
    <ul class="variables" aria-label="Variables">
      {values.map((value) => (
        <Variable key={value.name} value={value} path={value.name} unfolded={unfolded} />
      ))}
    </ul>
  );
}
