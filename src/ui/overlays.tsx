// The small things that float over the scene.
import type { JSX } from 'preact';

import { Button } from './button.tsx';
import type { Model } from './model.ts';

interface OverlayProps {
  readonly model: Model;
}

export function NoticeBanner({ model }: OverlayProps): JSX.Element | null {
  const notice = model.notice.value;
  if (!notice) return null;
  return (
    <div class="notice paper" role="alert">
      <p>{notice.text}</p>
      <Button main onPress={() => notice.press()}>
        {notice.button}
      </Button>
      {notice.carryOn && <Button onPress={notice.carryOn}>Carry on</Button>}
    </div>
  );
}

export function CatchUpBar({ share }: { readonly share: number }): JSX.Element {
  return (
    <div class="catch-up">
      <p role="status">Catching up…</p>
      <progress aria-label="Catching up" value={share} />
    </div>
  );
}

export function Curtain({ model }: OverlayProps): JSX.Element | null {
  if (!model.loading.value) return null;
  const share = model.caughtUp.value;
  return (
    <div class="curtain">
      <h1>TOASTSIM</h1>
      {!model.notice.value &&
        (share === null ? <p>Opening the kitchen…</p> : <CatchUpBar share={share} />)}
    </div>
  );
}
