import type { JSX } from 'preact';

import type { LiveConstants } from './live-constants.ts';
import { EXAMPLE_MARK, type MarkedConstant } from './marked-constants.ts';

interface SlidersProps {
  readonly constants: LiveConstants;
  readonly shown: readonly MarkedConstant[];
  readonly labelOf: (constant: MarkedConstant) => string;
}

/** Such as "sear.LICKS". */
export function pathOf({ file, name }: MarkedConstant): string {
  return `${file.replaceAll(/^include\/|\.wgsl$/g, '')}.${name}`;
}

export function ConstantSliders({ constants, shown, labelOf }: SlidersProps): JSX.Element | null {
  if (shown.length === 0) return null;
  const rows = shown.map((constant) => {
    const { value, min, max, step, unit } = constant;
    const path = pathOf(constant);
    const saved = constants.savedValueOf(constant) ?? value;
    return (
      <div key={path} data-changed={value !== saved || undefined}>
        <span>{labelOf(constant)}</span>
        <input
          type="range"
          aria-label={path}
          {...{ min, max, step, value }}
          onInput={(event) => void constants.set(constant, event.currentTarget.valueAsNumber)}
        />
        <output title={`${value} ${unit}`}>
          {value} <small>{unit}</small>
        </output>
        <button
          class="reset"
          aria-label={`Reset ${path}`}
          onClick={() => void constants.set(constant, saved)}
        >
          ↺
        </button>
      </div>
    );
  });
  return <div class="constants">{rows}</div>;
}

/** Those of the file in the editor, or with none the way to make one. */
export function FileSliders(props: { constants: LiveConstants; file: string }): JSX.Element {
  const { constants, file } = props;
  const shown = constants.marks.value.constants.filter((each) => each.file === file);
  if (shown.length > 0)
    return <ConstantSliders {...{ constants, shown }} labelOf={({ name }) => name} />;
  return (
    <p class="hint">
      For a slider, mark a constant: <code>{EXAMPLE_MARK}</code>
    </p>
  );
}
