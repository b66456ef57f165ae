import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { asSentence, messageOf } from '../../formats/text/input-error.ts';
import type { SharingIntents } from './viewing.ts';

interface ClipButtonProps {
  readonly sharing: SharingIntents;
  readonly say: (words: string) => void;
}

/** One button starts and cancels, so that it keeps the focus. A browser with no encoder gets none. */
export function ClipButton({ sharing, say }: ClipButtonProps): JSX.Element | null {
  const share = useSignal<number | null>(null);
  const making = useRef<AbortController>(undefined);
  const progress = useRef<HTMLProgressElement>(null);
  const isMaking = share.value !== null;
  useLayoutEffect(() => () => making.current?.abort(), []);
  // On a small screen it would be below the fold of the card.
  useLayoutEffect(() => progress.current?.scrollIntoView({ block: 'nearest' }), [isMaking]);
  if (typeof VideoEncoder === 'undefined') return null;

  function finish(words: string): void {
    making.current?.abort();
    share.value = null;
    say(words);
  }

  function start(): void {
    const { signal: cancelled } = (making.current = new AbortController());
    const onShare = (done: number): void => {
      if (!cancelled.aborted) share.value = done;
    };
    share.value = 0;
    say('Making the clip…');
    void sharing
      .saveClip({ cancelled, onShare })
      .then(
        (isSaved) => (isSaved ? 'The clip is saved.' : ''),
        (error: unknown) => asSentence(`no clip was made: ${messageOf(error)}`),
      )
      .then((words) => cancelled.aborted || finish(words));
  }

  return (
    <>
      <button type="button" class="link" onClick={isMaking ? () => finish('') : start}>
        {isMaking ? 'Stop clip' : 'Save clip'}
      </button>
      {isMaking && <progress ref={progress} aria-label="Making the clip" value={share.value!} />}
    </>
  );
}
