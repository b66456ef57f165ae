import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { KERNEL_NAMES, type KernelName } from '../../engine/fields/ops.ts';
import { download } from '../../ui/download.ts';
import { FileSliders } from '../edits/constant-sliders.tsx';
import type { LiveConstants } from '../edits/live-constants.ts';
import type { LiveShaders } from '../kernels/live-shaders.ts';
import type { ParityBoard } from '../kernels/parity-board.ts';
import { placeOf } from '../problem.ts';
import { Choice, Toggle } from '../widgets/controls.tsx';
import type { EditorDesk } from './editor-desk.ts';
import { useNameHover } from './name-hover.tsx';
import { ParityBadge, ParityDetail } from './parity-view.tsx';
import { RaceWarnings } from './race-warnings.tsx';

interface ShadersProps {
  readonly shaders: LiveShaders;
  readonly parity: ParityBoard;
  readonly constants: LiveConstants;
  readonly desk: EditorDesk;
}

function kernelOf(file: string): KernelName | undefined {
  return KERNEL_NAMES.find((name) => `${name}.wgsl` === file);
}

/** Every file is in the list. Those that are open, edited or unequal are also a press away. */
function FilePicker({ shaders, parity, desk }: ShadersProps): JSX.Element {
  const kernelFiles = KERNEL_NAMES.map((name) => `${name}.wgsl`);
  const files = [...new Set([...kernelFiles, ...Object.keys(shaders.files.value).toSorted()])];
  const edits = desk.edits.all.value;
  const atHand = files.filter(
    (file) =>
      file === desk.file.value ||
      file in edits ||
      parity.unequal.some((name) => name === kernelOf(file)),
  );
  return (
    <div class="chips" role="group" aria-label="Shader files">
      <Choice label="Open" value={desk.file} options={files} />
      {atHand.map((file) => {
        const kernel = kernelOf(file);
        return (
          <button
            key={file}
            data-file={file}
            aria-pressed={file === desk.file.value}
            onClick={() => (desk.file.value = file)}
          >
            {file.replace(/\.wgsl$/, '')}
            {file in edits && <span title="Edited">•</span>}
            <ParityBadge parity={kernel && parity.results.value[kernel]} />
          </button>
        );
      })}
    </div>
  );
}

function Toolbar({ desk }: ShadersProps): JSX.Element {
  const file = desk.file.value;
  const drafts = desk.drafts.value;
  const edited = file in desk.edits.all.value;
  function save(): void {
    const text = desk.viewOf(file).state.doc.toString();
    download(file.split('/').at(-1)!, new Blob([text], { type: 'text/wgsl' }));
  }
  return (
    <div class="control-row">
      <button class="primary" disabled={drafts.length === 0} onClick={() => desk.apply()}>
        Apply <kbd>Ctrl+Enter</kbd>
      </button>
      <Toggle label="As I type" value={desk.applyWhileTyping} />
      <span class="grow" />
      <button disabled={!edited} onClick={() => desk.revert(file)}>
        Revert
      </button>
      <button onClick={save}>Download</button>
    </div>
  );
}

export function ShadersTab(props: ShadersProps): JSX.Element {
  const { shaders, parity, desk } = props;
  const holder = useRef<HTMLDivElement>(null);
  const file = desk.file.value;
  const results = parity.results.value;
  // An include has no case of its own, so it shows the first kernel that differs.
  const kernel = kernelOf(file) ?? KERNEL_NAMES.find((name) => results[name]?.state === 'differs');
  useLayoutEffect(() => holder.current!.replaceChildren(desk.viewOf(file).dom), [file]);
  useNameHover(shaders, desk);

  return (
    <>
      <FilePicker {...props} />
      <div class="editor" ref={holder} />
      {shaders.problems.value.map((problem) => (
        <button
          key={placeOf(problem)}
          class="complaint"
          onClick={() => desk.visit(problem.file, problem.line)}
        >
          {placeOf(problem)}: {problem.message}
        </button>
      ))}
      <RaceWarnings shaders={shaders} desk={desk} />
      <ParityDetail parity={kernel && results[kernel]} />
      <FileSliders constants={props.constants} file={file} />
      <Toolbar {...props} />
    </>
  );
}
