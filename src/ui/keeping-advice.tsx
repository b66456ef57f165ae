// What a player can do where the browser will not promise to keep the save.
import type { JSX } from 'preact';

import { Button } from './button.tsx';
import type { Props } from './model.ts';

/** Safari has no offer that a page can pass on, and its installed apps start with no storage. */
export const HOW_TO_KEEP =
  'This browser may clear it if you stay away: Safari does after seven days. Export a copy, or install the game from the browser’s menu (Add to Home Screen) and import the copy there.';

export function InstallButton({ model, intents }: Props): JSX.Element | null {
  if (!model.canInstall.value) return null;
  return <Button onPress={() => intents.persistence.install()}>Install</Button>;
}

/** On a card that has earned a tip, until it has been answered once. */
export function KeepingAdvice(props: Props): JSX.Element | null {
  const { model, intents } = props;
  const { mayBeCleared, keepingAdviceSeen, cannotSave, reward, menu, canInstall } = model;
  const isDue = mayBeCleared.value && !keepingAdviceSeen.value && !cannotSave.value;
  if (!isDue || !reward.value?.tip || menu.value) return null;
  return (
    <aside class="keeping" aria-label="Keeping your progress">
      <p>
        This browser may clear your progress after a week away. Export a copy, or{' '}
        {canInstall.value ? 'install the game' : 'add the game to your home screen'}.
      </p>
      <div>
        <InstallButton {...props} />
        <Button onPress={() => intents.saving.exportSave()}>Export</Button>
        <Button onPress={() => intents.persistence.dismissAdvice()}>Dismiss</Button>
      </div>
    </aside>
  );
}
