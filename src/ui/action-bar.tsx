import './styles/actions.css';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';

import { PICK_UP } from '../content/keys.ts';
import { turnDial } from '../game/controls.ts';
import type { Action, Dial } from '../recipe/controls.ts';
import { capitalised } from '../recipe/words.ts';
import { Button } from './button.tsx';
import { CarryStrip } from './carry-strip.tsx';
import { controlName, deviceInUse, dialRoles } from './devices.ts';
import { Gauge } from './gauge.tsx';
import type { Intents } from './intents.ts';
import type { Props } from './model.ts';

function DialButtons({ dial, intents }: { dial: Dial; intents: Intents }): JSX.Element {
  const turn = (step: number) => () => intents.send(turnDial(dial, dial.level + step));
  const [down, up] = dialRoles().map(controlName);
  return (
    <div class="dial" role="group" aria-label="Dial" data-pad-skips>
      <Button label="Dial down" onPress={turn(-1)}>
        <span aria-hidden="true">{down ?? '−'}</span>
      </Button>
      <output>{dial.level === 0 ? 'Off' : `Heat ${dial.level}`}</output>
      <Button label="Dial up" onPress={turn(1)}>
        <span aria-hidden="true">{up ?? '+'}</span>
      </Button>
    </div>
  );
}

/** They unfold as a row of the bar, which lifts the captions and so covers none. */
function Spares({ label, children }: { label?: string; children: ComponentChildren }): JSX.Element {
  const open = useSignal(false);
  return (
    <>
      <Button expanded={open.value} onPress={() => (open.value = !open.value)}>
        {label}
      </Button>
      {open.value && (
        <div class="spares" onClick={() => (open.value = false)}>
          {children}
        </div>
      )}
    </>
  );
}

export function ActionBar({ model, intents }: Props): JSX.Element {
  const {
    actions,
    dial,
    tool,
    loads,
    showsPickUp,
    spares: sparesLabel = 'Other',
  } = model.controls.value;
  const carrying = model.carrying.value;
  if (carrying) return <CarryStrip carrying={carrying} intents={intents} />;
  if (model.standIn.value) {
    return (
      <div class="actions">
        <p class="stand-in paper">{model.standIn.value}</p>
      </div>
    );
  }
  const spares = actions.filter(({ prominence }) => prominence === 'spare');
  // Where there are several stations to turn to, all but the next go by their bare names.
  const looks = actions.filter(({ command }) => command.type === 'look');
  const brief = looks.length > 1 ? looks.filter(({ prominence }) => prominence === 'plain') : [];
  const button = ({ id, label, key, command, prominence }: Action): JSX.Element => (
    <Button
      key={id}
      action={id}
      label={label}
      shortcut={key}
      main={prominence === 'main'}
      onPress={() => intents.send(command)}
    >
      {brief.some((look) => look.id === id) ? capitalised(id.slice('look:'.length)) : label}
    </Button>
  );
  return (
    <div class="actions" role="group" aria-label="What you can do">
      {dial && <DialButtons dial={dial} intents={intents} />}
      {tool?.tilt && <Gauge tilt={tool.tilt} intents={intents} />}
      {spares.length > 0 && <Spares label={sparesLabel}>{spares.map(button)}</Spares>}
      {actions
        .filter(({ prominence }) => prominence === 'main' || prominence === 'plain')
        .map(button)}
      {/* A pad has neither the drag nor the key. */}
      {loads.length > 0 && (showsPickUp || deviceInUse.value === 'pad') && (
        <Button action="carry" shortcut={PICK_UP} onPress={() => intents.carrier.open()}>
          Pick up
        </Button>
      )}
    </div>
  );
}
