import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

import type { SetAside } from '../../game/career/shelf.ts';
import { Button } from '../button.tsx';
import { FileButton } from '../file-button.tsx';
import { download } from '../download.ts';
import type { Props } from '../model.ts';
import { CANNOT_SAVE } from '../slips.tsx';

function KeptAside({ key: name, text, reason }: SetAside): JSX.Element {
  return (
    <div class="trouble" key={name}>
      <p>Kept as it was, because {reason}.</p>
      <Button onPress={() => download(`${name}.json`, new Blob([text]))}>Download it</Button>
    </div>
  );
}

export function SaveSection({ model, intents: { saving } }: Props): JSX.Element {
  const section = useRef<HTMLElement>(null);
  const report = model.importReport.value;
  useEffect(() => {
    if (report || model.setAside.value.length > 0)
      section.current!.scrollIntoView({ block: 'nearest' });
  }, [report]);
  useEffect(() => () => void (model.importReport.value = null), []);

  return (
    <section ref={section}>
      <h2>Your save</h2>
      {model.cannotSave.value ? (
        <p class="trouble">{CANNOT_SAVE}</p>
      ) : (
        <p>It is kept in this browser as you play. An import adds to it and takes nothing away.</p>
      )}
      <div class="choices">
        <Button onPress={() => saving.exportSave()}>Export</Button>
        <FileButton onFile={(file) => saving.importSave(file)}>Import</FileButton>
      </div>
      {report && (
        <p class={report.failed ? 'trouble' : 'welcome'} role="alert">
          {report.text}
        </p>
      )}
      {model.setAside.value.map(KeptAside)}
    </section>
  );
}
