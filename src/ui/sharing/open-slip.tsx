import type { JSX } from 'preact';

import { FileButton } from '../file-button.tsx';
import type { Props } from '../model.ts';

export function OpenSlip({ intents: { sharing } }: Props): JSX.Element {
  return (
    <section class="slip paper">
      <h2>From elsewhere</h2>
      <p class="aside">
        Cook a day of your own, or watch a replay. Dropping the file on the page does the same.
      </p>
      <FileButton onFile={(file) => sharing.openFile(file)}>Open a file</FileButton>
    </section>
  );
}
