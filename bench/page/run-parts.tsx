// What any run has on the page: its progress, its caveats, and the ways to pass it on.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';

import { copyText } from '../../src/browser/clipboard.ts';
import { download } from '../../src/ui/download.ts';
import { headlineMarkdown } from '../report/markdown.ts';
import { reportJson } from '../report/report.ts';
import { bugReport } from '../results/bug-report.ts';
import { caveatsOf } from '../results/conditions.ts';
import { linkTo } from '../results/link.ts';
import type { Result } from '../results/result.ts';
import { addressOfPage, attempt, type Running, type Shown } from './session.ts';

export function Progress({ label, share, stop }: Running): JSX.Element {
  return (
    <div class="progress">
      <progress aria-label="Progress" value={share} />
      <small>{label}</small>
      <button onClick={stop}>Stop</button>
    </div>
  );
}

export function Caveats({ result }: { result: Result }): JSX.Element {
  return (
    <div role="status">
      {caveatsOf(result).map((caveat) => (
        <p key={caveat} class="warning">
          {caveat}
        </p>
      ))}
    </div>
  );
}

interface CopyRowProps {
  /** By what each is called: "link". */
  readonly texts: Readonly<Record<string, () => string>>;
  readonly children?: ComponentChildren;
}

export function CopyRow({ texts, children }: CopyRowProps): JSX.Element {
  const last = useSignal<{ name: string; text: string; isCopied: boolean } | undefined>(undefined);
  async function copy(name: string, text: string): Promise<void> {
    last.value = { name, text, isCopied: await copyText(text) };
  }
  return (
    <div class="buttons">
      {Object.entries(texts).map(([name, make]) => (
        <button key={name} data-copy={name} onClick={() => void attempt(() => copy(name, make()))}>
          Copy {name}
        </button>
      ))}
      {children}
      <small role="status">
        {last.value &&
          (last.value.isCopied ? `Copied the ${last.value.name}.` : 'Copy it from here.')}
      </small>
      {last.value?.isCopied === false && (
        <textarea
          readOnly
          aria-label={`The ${last.value.name}`}
          value={last.value.text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </div>
  );
}

export function Sharing({
  shown,
  children,
}: {
  shown: Shown;
  children?: ComponentChildren;
}): JSX.Element {
  const { result, report } = shown;
  const differences = bugReport(result);
  const texts = {
    ...(differences !== undefined && { 'bug report': () => differences }),
    Markdown: () => headlineMarkdown(result),
    link: () => linkTo(result, addressOfPage()),
  };
  function save(): void {
    const json = report ? reportJson(report) : JSON.stringify(result, null, 2);
    download('toastsim-bench.json', new Blob([json], { type: 'application/json' }));
  }
  return (
    <CopyRow texts={texts}>
      <button onClick={save}>Download JSON</button>
      {children}
    </CopyRow>
  );
}

export function BugReport({ result }: { result: Result }): JSX.Element | null {
  const text = bugReport(result);
  if (text === undefined) return null;
  return (
    <pre class="bug-report" role="group" aria-label="Bug report" tabIndex={0}>
      {text}
    </pre>
  );
}
