import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef } from 'preact/hooks';

import { MOST_STEPS } from '../../engine/fields/compiler/interpret/recording.ts';
import { LAYOUT_FILE, type SourceLine } from '../../engine/fields/kernels/shader-source.ts';
import {
  FIELD_NAMES,
  layerOf,
  SURFACE_KINDS,
  type SurfaceKind,
} from '../../engine/fields/layout.ts';
import { counted } from '../../ui/wording.ts';
import { KernelNames } from '../names/kernel-names.ts';
import { WarningList } from '../races/warning-list.tsx';
import { invocationText, lineText } from '../races/warnings.ts';
import { Choice } from '../widgets/controls.tsx';
import { TabShown } from '../widgets/hooks.ts';
import { SourceView } from './source-view.tsx';
import type { Stepper } from './stepper.ts';
import { Variables } from './variables.tsx';
import type { Visit } from './visit.ts';

interface StepperViewProps {
  readonly visit: Visit;
  readonly kind: SurfaceKind;
  /** While another write is being made ready. */
  readonly isStale: boolean;
}

function CallStack({ stepper }: { stepper: Stepper }): JSX.Element {
  const { stack, level } = stepper;
  const calls = stack.value.map((site, at) => (
    <button
      key={at}
      title={lineText(site.origin)}
      aria-pressed={at === level.value}
      onClick={() => (level.value = at)}
    >
      {stepper.functionAt(site)}
      <small>:{site.origin.line}</small>
    </button>
  ));
  return (
    <div class="call-stack grow" role="group" aria-label="Call stack">
      {calls.toReversed()}
    </div>
  );
}

/** The last store to each field of the texel. */
function Stores({ visit: { stores, stepper }, kind }: StepperViewProps): JSX.Element {
  if (stores.length === 0) return <span>only reads this texel</span>;
  const steps = new Map(stores.map(({ layer, step }) => [layer, step]));
  return (
    <>
      <span>stores</span>
      {[...steps].map(([layer, step]) => (
        <button key={layer} title="Go to this store" onClick={() => stepper!.goTo(step)}>
          {SURFACE_KINDS[kind].fields.find((field) => layerOf(field) === layer) ??
            FIELD_NAMES[layer]}
        </button>
      ))}
    </>
  );
}

function Stepping(props: StepperViewProps & { stepper: Stepper }): JSX.Element {
  const { stepper, visit, isStale } = props;
  const { source } = stepper.program;
  const names = useMemo(() => new KernelNames(source), [source]);
  const [step, { origin }] = [stepper.step.value, stepper.stack.value[stepper.level.value]!];
  const [browsed, remark] = [useSignal(origin.file), useSignal('')];
  const cursorLine = useRef(origin.line);
  const section = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => section.current!.scrollIntoView({ block: 'nearest' }), []);
  useLayoutEffect(() => {
    [browsed.value, remark.value] = [origin.file, ''];
  }, [stepper, step, origin]);
  const files = source.files.map(({ file }) => file).filter((file) => file !== LAYOUT_FILE);
  const file = files.includes(browsed.value) ? browsed.value : origin.file;

  function runTo(line: SourceLine): void {
    remark.value = stepper.runToLine(line)
      ? ''
      : `This invocation never stops on ${lineText(line)}.`;
  }

  const moves = [
    { label: 'Restart', key: 'R', move: () => stepper.goTo(0) },
    { label: 'Back', key: 'B', move: () => stepper.stepBack() },
    { label: 'Over', key: 'O', move: () => stepper.stepOver() },
    { label: 'In', key: 'I', move: () => stepper.stepIn() },
    { label: 'Out', key: 'U', move: () => stepper.stepOut() },
    { label: 'Run to line', key: 'L', move: () => runTo({ file, line: cursorLine.current }) },
  ];

  function press(event: KeyboardEvent): void {
    const chosen = moves.find(({ key }) => key === event.key.toUpperCase());
    if (!chosen || event.ctrlKey || event.metaKey || event.altKey) return;
    if ((event.target as Element).closest('select, dialog, [type=text]')) return;
    event.preventDefault();
    chosen.move();
  }

  // From anywhere in the lab, since the press that picks a write leaves the focus outside this.
  const isShown = useContext(TabShown);
  useLayoutEffect(() => {
    const dock = section.current!.closest<HTMLElement>('.lab-dock')!;
    if (isShown) dock.addEventListener('keydown', press);
    return () => dock.removeEventListener('keydown', press);
  });

  return (
    <div class="stepper" role="group" aria-label="Stepper" aria-busy={isStale} ref={section}>
      <div class="control-row">
        {moves.map(({ label, key, move }) => (
          <button key={key} aria-label={label} aria-keyshortcuts={key} onClick={move}>
            {label} <kbd>{key}</kbd>
          </button>
        ))}
        <output class="hint steps">
          {step + 1} of {counted(stepper.lastStep + 1, 'step')}
          {stepper.lastStep + 1 === MOST_STEPS && ', cut short'}
        </output>
      </div>
      <div class="control-row">
        <CallStack stepper={stepper} />
        <Choice label="File" value={browsed} options={files} />
      </div>
      <SourceView
        {...{ names, file, step }}
        line={file === origin.file ? origin.line : undefined}
        onCursor={(line) => (cursorLine.current = line)}
        onLineNumber={(line) => runTo({ file, line })}
      />
      {remark.value && (
        <p class="hint" role="status">
          {remark.value}
        </p>
      )}
      <WarningList warnings={visit.warnings} onVisit={runTo} />
      <Variables values={stepper.variables.value} />
      <div class="control-row hint">
        <span>Invocation {invocationText(stepper.recording.id)}</span>
        <Stores {...props} />
        <span class="grow" />
        <span class={`badge ${visit.equalsMirror ? 'good' : 'bad'}`}>
          {visit.equalsMirror ? 'equals the mirror' : 'differs from the mirror'}
        </span>
      </div>
    </div>
  );
}

export function StepperView(props: StepperViewProps): JSX.Element {
  const { stepper } = props.visit;
  if (stepper) return <Stepping {...props} stepper={stepper} />;
  return <p class="hint">No invocation of this job wrote the texel, or read it.</p>;
}
