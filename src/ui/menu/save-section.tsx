import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

import type { SetAside } from '../../career/shelf.ts';
import { Button } from '../button.tsx';
import { FileButton } from '../file-button.tsx';
import { download } from '../download.ts';
import { HOW_TO_KEEP, InstallButton } from '../keeping-advice.tsx';
import type { Props } from '../model.ts';
import { cannotSaveWords } from '../slips.tsx';

function KeptAside({ key: name, text, reason }: SetAside): JSX.Element {
  return (
    <div class="trouble" key={name}>
      <p>Kept as it was, because {reason}.</p>
      <Button onPress={() => download(`${name}.json`, new Blob([text]))}>Download it</Button>
    </div>
  );
}

export function SaveSection(props: Props): JSX.Element {
  const {
    model,
    intents: { saving },
  } = props;
  const section = useRef<HTMLElement>(null);
  const report = model.importReport.value;
  useEffect(() => {
    if (report || model.setAside.value.length > 0)
      section.current!.scrollIntoView({ block: 'nearest' });
  }, [report]);
  useEffect(() => () => void (model.importReport.value = null), []);

  function takeSettings(): void {
    saving.changeSettings(report!.otherSettings!);
    model.importReport.value = { failed: false, text: 'The file’s settings are now in use.' };
  }

  return (
    <section ref={section}>
      <h2>Your save</h2>
      {model.cannotSave.value ? (
        <p class="trouble">{cannotSaveWords(model)}</p>
      ) : (
        <p>It is kept in this browser as you play. An import adds to it and takes nothing away.</p>
      )}
      {model.mayBeCleared.value && !model.cannotSave.value && <p>{HOW_TO_KEEP}</p>}
      <div class="choices">
        <Button onPress={() => saving.exportSave()}>Export</Button>
        <FileButton onFile={(file) => saving.importSave(file)}>Import</FileButton>
        <InstallButton {...props} />
      </div>
      {report && (
        <p class={report.failed ? 'trouble' : 'welcome'} role="alert">
          {report.text}
          {report.otherSettings && ' Your settings are as they were.'}
        </p>
      )}
      {report?.otherSettings && <Button onPress={takeSettings}>Use the file’s settings</Button>}
      {model.setAside.value.map(KeptAside)}
    </section>
  );
}
