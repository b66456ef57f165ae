import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

import { setupFor } from '../game/plan.ts';
import { Button } from './button.tsx';
import type { Props } from './model.ts';
import { ThermalView } from './thermal-view.tsx';
import { Aside } from './ticket.tsx';

/** Hangs where the ticket would. The free kitchen has no order, and its instruments are allowed. */
export function FreeCard({ model, intents }: Props): JSX.Element {
  const { thermalOn, thermal, menu, plan } = model;
  const setup = useMemo(() => setupFor(plan.value!), [plan.value]);
  return (
    <section class="free-card" aria-label="The free kitchen">
      <h1>{plan.value?.day.title}</h1>
      <Aside setup={setup} />
      {thermalOn.value && thermal.value && <ThermalView picture={thermal.value} />}
      <div class="choices">
        <Button
          label={thermalOn.value ? 'Hide the thermal view' : 'Thermal view'}
          onPress={() => (thermalOn.value = !thermalOn.value)}
        >
          {thermalOn.value ? 'Hide' : 'Thermal'}
        </Button>
        <Button label="Call the judge" onPress={() => intents.send({ type: 'serve' })}>
          Judge
        </Button>
        <Button label="Change the kitchen" onPress={() => (menu.value = 'free')}>
          Change
        </Button>
      </div>
    </section>
  );
}
