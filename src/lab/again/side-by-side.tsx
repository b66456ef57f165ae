import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';

import { FIELD_NAMES, type FieldName } from '../../engine/fields/layout.ts';
import { TICKS_PER_SECOND } from '../../sim/clock.ts';
import { TOAST_RAMP } from '../../ui/ramps.ts';
import { fieldValues, isEmpty } from '../fields/field-values.ts';
import type { Looks } from '../reload/looks.ts';
import { Choice, Toggle } from '../widgets/controls.tsx';
import { DifferenceMaps } from '../widgets/difference-maps.tsx';
import '../styles/compare.css';
import { Card } from './card.tsx';
import type { Side, Sides } from './comparison.ts';
import { FiguresTable } from './figures-table.tsx';
import { Wipe, type WipeSide } from './wipe.tsx';

function nameOf({ number, file }: Looks): string {
  return number === 0
    ? 'the looks that the page loaded'
    : `looks ${number} (${file.split('/').at(-1)})`;
}

function describeLooks(before: Looks, after: Looks): string {
  if (before !== after)
    return `Before is drawn with ${nameOf(before)}, and after with ${nameOf(after)}.`;
  return before.number === 0 ? '' : `Both are drawn with ${nameOf(before)}.`;
}

function describeServing({ before, after }: Sides<Side>): string {
  const moment = `${(Math.max(before.ticks, after.ticks) / TICKS_PER_SECOND).toFixed(1)} s`;
  if (before.scorecard && after.scorecard) return '';
  if (!before.scorecard && !after.scorecard)
    return `The food as it is at ${moment}. It has no grade until it is served.`;
  return `“${before.scorecard ? 'After' : 'Before'}” was not served by these commands, so it has no grade.`;
}

type Props = Sides<Side> & { readonly children: ComponentChildren };

function Plates({ before, after, children }: Props): JSX.Element {
  const isTurned = useSignal(false);
  const shown = (name: string, { pictures, scorecard }: Side): WipeSide => ({
    label: scorecard ? `${name}: ${scorecard.grade}` : name,
    picture: pictures[isTurned.value ? 'underside' : 'top'],
  });
  return (
    <div class="compared-plates">
      <Wipe before={shown('Before', before)} after={shown('After', after)} />
      <div class="plate-notes">
        <FiguresTable before={before.figures} after={after.figures} />
        <Toggle label="Turn the food over" value={isTurned} />
        <p class="hint">
          {describeServing({ before, after })}{' '}
          {describeLooks(before.version.looks, after.version.looks)}
        </p>
        {children}
      </div>
    </div>
  );
}

function Fields({ before, after }: Sides<Side>): JSX.Element {
  const chosen = useSignal<FieldName>('browning');
  const field = chosen.value;
  const pairs = useMemo(
    () =>
      [...before.surfaces].flatMap(([surface, first]) => {
        const second = after.surfaces.get(surface);
        if (!second || (isEmpty(first, field) && isEmpty(second, field))) return [];
        return { surface, first: fieldValues(first, field), second: fieldValues(second, field) };
      }),
    [before, after, field],
  );
  return (
    <>
      <div class="control-row">
        <Choice label="Field" value={chosen} options={FIELD_NAMES} />
        {before.hash === after.hash && <span class="badge good">the same to the bit</span>}
        {pairs.length === 0 && <span class="hint">No surface has any {field}.</span>}
      </div>
      {pairs.map(({ surface, first, second }) => (
        <DifferenceMaps
          key={surface}
          labels={[`Surface ${surface} before`, 'After']}
          first={first}
          second={second}
          ramp={field === 'browning' ? TOAST_RAMP : undefined}
        />
      ))}
    </>
  );
}

/** A row for the cook if it has been served, and one for each plate that has left a morning's pass. */
function Cards({ before, after }: Sides<Side>): JSX.Element {
  const customers = [...new Set([...before.plates.keys(), ...after.plates.keys()])];
  const rows = [
    { of: '', was: before.scorecard, now: after.scorecard },
    ...customers.map((name) => ({
      of: `: ${name}`,
      was: before.plates.get(name),
      now: after.plates.get(name),
    })),
  ].filter(({ was, now }) => was ?? now);
  const unserved = <p class="hint">Not served.</p>;
  return (
    <>
      {rows.map(({ of, was, now }) => (
        <div key={of} class="two-up">
          {was ? <Card title={`Before${of}`} scorecard={was} altered={before.altered} /> : unserved}
          {now ? (
            <Card title={`After${of}`} scorecard={now} altered={after.altered} against={was} />
          ) : (
            unserved
          )}
        </div>
      ))}
    </>
  );
}

export function SideBySide({ children, ...sides }: Props): JSX.Element {
  return (
    <>
      <Plates {...sides}>{children}</Plates>
      <Fields {...sides} />
      <Cards {...sides} />
    </>
  );
}
