import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { ifAnswered } from '../../browser/optional.ts';
import { asSentence, messageOf } from '../../formats/text/input-error.ts';
import type { SharingIntents } from './viewing.ts';

const CLIPBOARD_WAIT_MS = 2000;

/** The ways to pass a judged cook on. */
export function ShareRow({ sharing }: { sharing: SharingIntents }): JSX.Element {
  const link = useSignal('');
  const report = useSignal('');
  const fail = (error: unknown): void => void (report.value = asSentence(messageOf(error)));
  // Safari allows the clipboard only within the click itself, so the link is made beforehand.
  const made = useRef<string>(undefined);
  const isMaking = useSignal(true);
  useLayoutEffect(() => {
    sharing
      .link()
      .then((text) => (made.current = text))
      // A press tries again, and reports it.
      .catch(() => {})
      .finally(() => (isMaking.value = false));
  }, [sharing, isMaking]);

  async function copyLink(): Promise<void> {
    link.value = made.current ?? (await sharing.link());
    report.value = '';
    const copied = await ifAnswered(CLIPBOARD_WAIT_MS, () =>
      navigator.clipboard.writeText(link.value).then(() => true),
    );
    // A frame may not be allowed the clipboard.
    report.value = `${copied ? 'Copied' : 'Copy it from here'}. The whole cook is in the link.`;
  }

  return (
    <div class="share" role="group" aria-label="Share this cook">
      <button
        type="button"
        class="link"
        disabled={isMaking.value}
        onClick={() => void copyLink().catch(fail)}
      >
        Copy link
      </button>
      <button type="button" class="link" onClick={() => void sharing.savePicture().catch(fail)}>
        Save picture
      </button>
      <button type="button" class="link" onClick={() => sharing.saveReplay()}>
        Save replay
      </button>
      {link.value && (
        <input
          readOnly
          aria-label="Link to this cook"
          value={link.value}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <small role="status">{report.value}</small>
    </div>
  );
}
