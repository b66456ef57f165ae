import { diffComm } from 'node-diff3';
import type { JSX } from 'preact';

import { tunablesOf } from '../../content/tuning-ranges.ts';
import type { Tuning } from '../../content/tuning.ts';
import { changesIn, type LabWork } from '../../formats/lab-work.ts';
import { quote } from '../../formats/text/input-error.ts';
import { stillTunable } from '../../formats/tuning-file.ts';
import { counted } from '../../ui/wording.ts';

const CONTEXT_LINES = 2;
/** These could make a line look other than it runs. */
const UNSEEN = /(?!\t)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Such as "1 shader and 2 tuning values". */
export function describeEdits({ shaders, tuning }: LabWork): string {
  const counts = [
    [Object.keys(shaders).length, 'shader'],
    [Object.keys(tuning).length, 'tuning value'],
  ] as const;
  const parts = counts.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun));
  return parts.join(' and ');
}

function linesOf(lines: readonly string[], Kind: 'ins' | 'del' | 'span'): JSX.Element[] {
  return lines.map((line) => <Kind>{line.replaceAll(UNSEEN, '\uFFFD')}</Kind>);
}

function Difference(props: { title: string; from: string; to: string }): JSX.Element | null {
  if (props.from === props.to) return null;
  const runs = diffComm(props.from.split('\n'), props.to.split('\n'));
  const lines = runs.flatMap(({ common, buffer1, buffer2 }, at) => {
    if (!common) return [...linesOf(buffer1, 'del'), ...linesOf(buffer2, 'ins')];
    const after = at > 0 ? common.slice(0, CONTEXT_LINES) : [];
    const before = at < runs.length - 1 ? common.slice(-CONTEXT_LINES) : [];
    const isLong = common.length > after.length + before.length;
    return linesOf(isLong ? [...after, '⋯', ...before] : common, 'span');
  });
  return (
    <section aria-label={props.title}>
      <h2>{props.title}</h2>
      <pre class="difference">{lines}</pre>
    </section>
  );
}

function TuningChanges({ work, defaults }: ChangesProps): JSX.Element | null {
  const asked = Object.keys(work.tuning);
  if (asked.length === 0) return null;
  const changes = stillTunable(changesIn(work.tuning));
  const unknown = asked.filter((path) => !Object.hasOwn(changes, path));
  return (
    <section aria-label="Tuning">
      <h2>Tuning</h2>
      <pre class="difference">
        {tunablesOf(defaults)
          .filter(({ path }) => path in changes)
          .map(({ path, value }) => (
            <span key={path}>
              {path}: {value} → <b>{changes[path]}</b>
            </span>
          ))}
      </pre>
      {unknown.length > 0 && (
        <p class="hint">
          {counted(unknown.length, 'value')} that these rules do not have will be left out, such as{' '}
          {quote(unknown[0]!)}.
        </p>
      )}
    </section>
  );
}

interface ChangesProps {
  /** Its shaders' edits must be of the files here. */
  readonly work: LabWork;
  readonly defaults: Tuning;
}

export function ChangesView(props: ChangesProps): JSX.Element {
  return (
    <div class="changes" tabIndex={0} role="group" aria-label="Changes">
      {Object.entries(props.work.shaders).flatMap(([file, { saved, applied, typed }]) => [
        <Difference title={`shaders/${file}`} from={saved} to={applied} />,
        <Difference title={`shaders/${file}, typed and not applied`} from={applied} to={typed} />,
      ])}
      <TuningChanges {...props} />
    </div>
  );
}
