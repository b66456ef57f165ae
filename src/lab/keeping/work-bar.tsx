import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';

import { copyText } from '../../browser/clipboard.ts';
import { hasEdits } from '../../formats/lab-work.ts';
import { Modal } from '../../ui/modal.tsx';
import { Complaint } from '../widgets/controls.tsx';
import { useTask } from '../widgets/hooks.ts';
import type { Workbench } from '../workbench.ts';
import { writeBack } from '../write-back/write-back.ts';
import { ChangesView, describeEdits } from './changes-view.tsx';
import { labLinkTo } from './lab-link.ts';
import { describeAside, OfferDialog } from './offer-dialog.tsx';

const AT_RISK = 'this browser is not keeping your edits, so copy a lab link before you leave';

interface Report {
  readonly text: string;
  readonly link?: string;
}

async function copy(making: Promise<string>): Promise<Report> {
  const [link, isCopied] = await Promise.all([making, copyText(making)]);
  return {
    link,
    text: `${isCopied ? 'Copied' : 'Copy it from here'}. It holds your edits, and the cook up to now.`,
  };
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

  function attempt(job: () => Promise<Report>): void {
    report.value = undefined;
    task.start(async () => void (report.value = await job()));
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
            onClick={() => attempt(async () => ({ text: await writeBack(bench) }))}
          >
            Write to files
          </button>
        )}
        <button
          disabled={!isIdle}
          onClick={() => attempt(() => copy(labLinkTo(work, location.href)))}
        >
          Copy lab link
        </button>
      </div>
      {report.value && (
        <div class="notice-box report">
          <p aria-live="polite">{report.value.text}</p>
          <button class="plain" aria-label="Dismiss" onClick={() => (report.value = undefined)}>
            ✕
          </button>
          {report.value.link && (
            <input
              type="text"
              readOnly
              aria-label="Lab link"
              value={report.value.link}
              onFocus={(event) => event.currentTarget.select()}
            />
          )}
        </div>
      )}
      {asides.waiting.value.length > 0 && (
        <div class="notice-box">
          {asides.waiting.value.map((aside) => (
            <button key={aside.key} class="plain" onClick={() => (offers.shown.value = aside)}>
              {describeAside(aside.work)}: {describeEdits(aside.work)}
            </button>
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
