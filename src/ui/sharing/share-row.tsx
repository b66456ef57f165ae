import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';

import { asSentence, messageOf } from '../../game/input-error.ts';
import type { SharingIntents } from './viewing.ts';

/** The ways to pass a judged cook on. */
export function ShareRow({ sharing }: { sharing: SharingIntents }): JSX.Element {
  const link = useSignal('');
  const report = useSignal('');
  const fail = (error: unknown): void => void (report.value = asSentence(messageOf(error)));

  async function copyLink(): Promise<void> {
    link.value = await sharing.link();
    try {
      await navigator.clipboard.writeText(link.value);
      report.value = 'Copied. The whole cook is in the link.';
    } catch {
      // As in a frame that is not allowed the clipboard.
      report.value = 'Copy it from here. The whole cook is in the link.';
    }
  }

  return (
    <div class="share" role="group" aria-label="Share this cook">
      <button type="button" class="link" onClick={() => void copyLink().catch(fail)}>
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
