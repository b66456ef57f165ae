import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

import { FIELD_NAMES, type FieldName } from '../../engine/fields/layout.ts';
import { fieldValues, isEmpty } from '../fields/field-values.ts';
import { Choice } from '../widgets/controls.tsx';
import { DifferenceMaps } from '../widgets/difference-maps.tsx';
import { TOAST_RAMP } from '../../ui/ramps.ts';
import { Card } from './card.tsx';
import type { Take } from './take.ts';

export function SideBySide({ before, after }: { before: Take; after: Take }): JSX.Element {
  const chosen = useSignal<FieldName>('browning');
  const field = chosen.value;
  const pairs = useMemo(
    () =>
      before.surfaces.flatMap((first, surface) => {
        const second = after.surfaces[surface];
        if (!second || (isEmpty(first, field) && isEmpty(second, field))) return [];
        return { surface, first: fieldValues(first, field), second: fieldValues(second, field) };
      }),
    [before, after, field],
  );
  const { result, altered } = before.outcome;

  return (
    <>
      {!after.served && <p class="notice-box">Not served yet, so judged as it stands.</p>}
      <div class="two-up">
        <Card title="Before" scorecard={result} altered={altered} />
        <Card
          title="After"
          scorecard={after.outcome.result}
          altered={after.outcome.altered}
          against={result}
        />
      </div>
      <div class="control-row">
        <Choice label="Field" value={chosen} options={FIELD_NAMES} />
        {result.hash === after.outcome.result.hash && (
          <span class="badge good">the same to the bit</span>
        )}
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
