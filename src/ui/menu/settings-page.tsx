import type { JSX } from 'preact';

import { CHANNEL_NAMES, CHANNELS } from '../../content/channels.ts';
import { SLOWEST_SPEED, TEXT_SCALES } from '../../career/settings.ts';
import { BACKEND_CHOICES, type BackendChoice } from '../intents.ts';
import { KeySettings } from '../key-settings.tsx';
import type { Props } from '../model.ts';
import { SaveSection } from './save-section.tsx';
import { Choice, Slider, Switch } from './setting-rows.tsx';

const TEXT_NAMES = ['Normal', 'Larger', 'Largest'];
const BACKEND_LABELS: Readonly<Record<BackendChoice, string>> = {
  auto: 'The best',
  gpu: 'WebGPU',
  cpu: 'CPU mirror',
};

function EngineSection({ model, intents }: Props): JSX.Element {
  const engine = model.engine.value;
  return (
    <section>
      <h2>Engine</h2>
      <dl>
        <dt>Simulation</dt>
        <dd>{engine?.simulation}</dd>
        <dt>Picture</dt>
        <dd>{engine?.picture}</dd>
        <dt>Why</dt>
        <dd>{engine?.why}</dd>
      </dl>
      <Choice
        label="Use (reloads)"
        value={model.backendChoice.value}
        options={BACKEND_CHOICES.map((choice) => [choice, BACKEND_LABELS[choice]])}
        onChoose={(choice) => intents.chooseBackend(choice)}
      />
      <div class="choices">
        <a href="?lab">Tune it in the lab</a>
        <a href="bench/">Benchmark this GPU</a>
      </div>
    </section>
  );
}

export function SettingsPage(props: Props): JSX.Element {
  const { model, intents } = props;
  return (
    <div class="columns">
      <section>
        <h2>Play</h2>
        <Slider {...props} setting="speed" label="Game speed" min={SLOWEST_SPEED} />
        <Choice
          label="Text"
          value={model.settings.value.textScale}
          options={TEXT_SCALES.map((scale, index) => [scale, TEXT_NAMES[index]!])}
          onChoose={(textScale) => intents.saving.changeSettings({ textScale })}
        />
        <Switch
          {...props}
          setting="reducedMotion"
          label="Reduced motion and flashing"
          unset={model.reducedMotion.value}
        />
        <Switch {...props} setting="captions" label="Captions" />
        <Switch {...props} setting="cooksNotes" label="Cook's notes" />
      </section>
      <section>
        <h2>Sound</h2>
        <Slider {...props} setting="volume" label="Volume" />
        {CHANNELS.map((channel) => (
          <Slider
            key={channel}
            {...props}
            setting={`${channel}Volume`}
            label={CHANNEL_NAMES[channel]}
          />
        ))}
      </section>
      <KeySettings {...props} />
      <SaveSection {...props} />
      <EngineSection {...props} />
    </div>
  );
}
