import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { copyText } from '../../browser/clipboard.ts';
import { asSentence, messageOf } from '../../formats/text/input-error.ts';
import { ClipButton } from './clip-button.tsx';
import type { SharingIntents } from './viewing.ts';

interface LinkRowProps {
  /** What the link holds: "cook". */
  readonly noun: string;
  readonly copyLabel: string;
  readonly makeLink: () => Promise<string>;
  /** By label, the other ways to pass it on. */
  readonly others: Readonly<Record<string, () => unknown>>;
  /** A way that needs more than a button. It can use the row's line of status. */
  readonly more?: (say: (words: string) => void) => ComponentChildren;
}

/** A link to copy, beside other ways to pass something on. It is made once, when it first shows. */
export function LinkRow({ noun, copyLabel, makeLink, others, more }: LinkRowProps): JSX.Element {
  const link = useSignal('');
  const report = useSignal('');
  const attempt = (work: () => unknown) => (): void =>
    void (async () => work())().catch(
      (error: unknown) => (report.value = asSentence(messageOf(error))),
    );
  // Safari allows the clipboard only within the click itself, so the link is made beforehand.
  const made = useRef<string>(undefined);
  const isMaking = useSignal(true);
  const firstMaker = useRef(makeLink);
  useLayoutEffect(() => {
    firstMaker
      .current()
      .then((text) => (made.current = text))
      // A press tries again, and reports it.
      .catch(() => {})
      .finally(() => (isMaking.value = false));
  }, [isMaking]);

  async function copyLink(): Promise<void> {
    link.value = made.current ?? (await makeLink());
    report.value = '';
    const copied = await copyText(link.value);
    report.value = `${copied ? 'Copied' : 'Copy it from here'}. The whole ${noun} is in the link.`;
  }

  return (
    <div class="share" role="group" aria-label={`Share this ${noun}`}>
      <button type="button" class="link" disabled={isMaking.value} onClick={attempt(copyLink)}>
        {copyLabel}
      </button>
      {Object.entries(others).map(([label, work]) => (
        <button key={label} type="button" class="link" onClick={attempt(work)}>
          {label}
        </button>
      ))}
      {more?.((words) => (report.value = words))}
      {link.value && (
        <input
          readOnly
          aria-label={`Link to this ${noun}`}
          value={link.value}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <small role="status">{report.value}</small>
    </div>
  );
}

/** The ways to pass a judged cook on. */
export function ShareRow({ sharing }: { sharing: SharingIntents }): JSX.Element {
  const others = {
    'Save picture': () => sharing.savePicture(),
    'Save replay': () => sharing.saveReplay(),
  };
  return (
    <LinkRow
      noun="cook"
      copyLabel="Copy link"
      makeLink={() => sharing.link()}
      others={others}
      more={(say) => <ClipButton sharing={sharing} say={say} />}
    />
  );
}
