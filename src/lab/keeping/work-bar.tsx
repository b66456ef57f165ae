import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';

import { copyText } from '../../browser/clipboard.ts';
import { hasEdits, type LabWork } from '../../formats/lab-work.ts';
import { Modal } from '../../ui/modal.tsx';
import { Complaint } from '../widgets/controls.tsx';
import { useTask } from '../widgets/hooks.ts';
import type { Workbench } from '../workbench.ts';
import { writeBack } from '../write-back/write-back.ts';
import { ChangesView, describeEdits } from './changes-view.tsx';
import { labLinkTo } from './lab-link.ts';
import { describeAside, OfferDialog } from './offer-dialog.tsx';
import type { Offer } from './offers.ts';
import type { Work } from './work.ts';

const AT_RISK = 'this browser is not keeping your edits, so copy a lab link before you leave';

interface Report {
  readonly text: string;
  readonly link?: string;
  /** It holds only for as long as these are the edits. */
  readonly of?: LabWork;
}

const WRITING: Report = { text: 'Checking and writing…' };

async function copyLink(work: Work): Promise<Report> {
  const [of, { tick }] = [work.edits.value, work.cook];
  const making = labLinkTo(work, location.href);
  const [link, isCopied] = await Promise.all([making, copyText(making)]);
  return {
    link,
    of,
    text: `${isCopied ? 'Copied' : 'Copy it from here'}. It holds your edits, and the cook at tick ${tick}.`,
  };
}

function Waiting({ offer, onOpen }: { offer: Offer; onOpen: () => void }): JSX.Element {
  const { key, work } = offer;
  const title = key ? describeAside(work) : 'A lab link that you have not run';
  const names = [...Object.keys(work.shaders), ...Object.keys(work.tuning)].join(', ');
  return (
    <div class="waiting">
      <span title={names}>
        {title}: {names || 'a cook'}
      </span>
      <button aria-label={`Show: ${title}`} onClick={onOpen}>
        Show
      </button>
    </div>
  );
}

/** Whichever tab is open, it says what has been changed, and has the ways to take that elsewhere. */
export function WorkBar({ bench }: { bench: Workbench }): JSX.Element {
  const { work, asides, offers, keeper, tuning } = bench;
  const report = useSignal<Report | undefined>(undefined);
  const isReviewing = useSignal(false);
  const task = useTask();
  const edits = work.edits.value;
  const offer = offers.shown.value;
  const isIdle = task.progress === null;
  const said = (report.value?.of ?? edits) === edits ? report.value : undefined;
  const waiting = [offers.link.value ?? [], asides.waiting.value].flat();

  function attempt(job: () => Promise<Report>, meanwhile?: Report): void {
    report.value = meanwhile;
    task.start(async () => {
      report.value = await job().finally(() => (report.value = undefined));
    });
  }

  return (
    <div class="work">
      <div class="control-row">
        {hasEdits(edits) ? (
          <button class="plain" title="Show the changes" onClick={() => (isReviewing.value = true)}>
            {describeEdits(edits)} changed
          </button>
        ) : (
          <span class="hint">Nothing changed</span>
        )}
        <span class="grow" />
        {import.meta.hot && (
          <button
            disabled={!isIdle || !hasEdits(edits)}
            onClick={() => attempt(async () => ({ text: await writeBack(bench) }), WRITING)}
          >
            Write to files
          </button>
        )}
        <button disabled={!isIdle} onClick={() => attempt(() => copyLink(work))}>
          Copy lab link
        </button>
      </div>
      {said && (
        <div class="notice-box report">
          <p aria-live="polite">{said.text}</p>
          <button class="plain" aria-label="Dismiss" onClick={() => (report.value = undefined)}>
            ✕
          </button>
          {said.link && (
            <input
              type="text"
              readOnly
              aria-label="Lab link"
              value={said.link}
              onFocus={(event) => event.currentTarget.select()}
            />
          )}
        </div>
      )}
      {waiting.length > 0 && (
        <div class="notice-box waiting-list">
          {waiting.map((each) => (
            <Waiting key={each.key} offer={each} onOpen={() => (offers.shown.value = each)} />
          ))}
        </div>
      )}
      <Complaint message={task.error || offers.failure.value || keeper.failure.value} />
      <Complaint message={keeper.isAtRisk.value ? AT_RISK : ''} />
      {offer && <OfferDialog {...{ bench, offer }} />}
      {isReviewing.value && (
        <Modal
          class="lab lab-dialog"
          label="Your changes"
          onClose={() => (isReviewing.value = false)}
        >
          <h1>Your changes</h1>
          <ChangesView work={edits} defaults={tuning.defaults.value} />
          <div class="control-row">
            <span class="grow" />
            <button class="main" onClick={() => (isReviewing.value = false)}>
              Close
            </button>
          </div>
        </Modal>
      )}
    </div>
  );
}
