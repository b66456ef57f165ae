import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';

import { AgainTab } from './again/again-tab.tsx';
import { FieldsTab } from './fields/fields-tab.tsx';
import { FireTab } from './fire/fire-tab.tsx';
import { HeatTab } from './heat/heat-tab.tsx';
import { kept } from './keeping/kept.ts';
import type { EditorDesk } from './shaders/editor-desk.ts';
import { ShadersTab } from './shaders/shaders-tab.tsx';
import { SignalsTab } from './signals/signals-tab.tsx';
import { StoveTab } from './stove/stove-tab.tsx';
import { SweepTab } from './sweep/sweep-tab.tsx';
import { TimingTab } from './timing/timing-tab.tsx';
import { TuningTab } from './tuning/tuning-tab.tsx';
import type { Workbench } from './workbench.ts';

/** In the order shown. Each is given only the parts that it works with. */
export const TABS = {
  Shaders: ({ shaders, parity, constants }, desk) => (
    <ShadersTab {...{ shaders, parity, constants, desk }} />
  ),
  Tuning: ({ tuning, constants, offers }) => <TuningTab {...{ tuning, constants, offers }} />,
  Fields: (bench) => <FieldsTab {...bench} />,
  Signals: ({ timeline, playback }) => <SignalsTab timeline={timeline} playback={playback} />,
  Compare: ({ host, timeline, playback, tuning, scratch, kernelsInUse }) => (
    <AgainTab {...{ host, timeline, playback, tuning, scratch, kernelsInUse }} />
  ),
  Sweep: ({ tuning, scratch, kernelsInUse }) => <SweepTab {...{ tuning, scratch, kernelsInUse }} />,
  Stove: ({ tuning }) => <StoveTab tuning={tuning} />,
  Heat: () => <HeatTab />,
  Fire: ({ timeline }) => <FireTab timeline={timeline} />,
  Timing: ({ gpu }) => <TimingTab gpu={gpu} />,
} satisfies Record<string, (bench: Workbench, desk: EditorDesk) => JSX.Element>;

export type TabName = keyof typeof TABS;
export const TAB_NAMES = Object.keys(TABS) as TabName[];

export function openTab(): Signal<TabName> {
  return kept('tab', 'Shaders', TAB_NAMES);
}
