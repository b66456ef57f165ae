import { createContext } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';

import { messageOf } from '../../formats/text/input-error.ts';

/** False inside a tab that is mounted but hidden. */
export const TabShown = createContext(true);

/** For a component that shows an object which changes in place. */
export function useRerender(): () => void {
  const [, setCount] = useState(0);
  return () => setCount((count) => count + 1);
}

/** Renders again whenever `read` gives something new, asking at intervals while the tab is shown. */
export function usePolled(read: () => string | number, intervalMs: number): string | number {
  const shown = useContext(TabShown);
  const rerender = useRerender();
  const value = read();
  const hasChanged = useRef((): boolean => false);
  hasChanged.current = () => read() !== value;
  useEffect(() => {
    if (!shown) return undefined;
    const timer = setInterval(() => hasChanged.current() && rerender(), intervalMs);
    return () => clearInterval(timer);
  }, [shown, intervalMs]);
  return value;
}

/** Reports the share done, 0..1. It throws once the task has been stopped. */
export type ReportProgress = (share: number) => void;

export interface Task {
  /** Null when idle. */
  readonly progress: number | null;
  readonly error: string;
  readonly start: (job: (report: ReportProgress) => Promise<void>) => void;
  readonly stop: () => void;
}

/** Work that takes a while, can be stopped, and may fail with something to tell the user. */
export function useTask(): Task {
  const [progress, setProgress] = useState<number | null>(null);
  const [error, setError] = useState('');
  const controller = useRef<AbortController | null>(null);

  function start(job: (report: ReportProgress) => Promise<void>): void {
    const { signal } = (controller.current = new AbortController());
    setError('');
    setProgress(0);
    const report = (share: number): void => {
      signal.throwIfAborted();
      setProgress(share);
    };
    void job(report)
      .catch((reason: unknown) => signal.aborted || setError(messageOf(reason)))
      .finally(() => setProgress(null));
  }

  return { progress, error, start, stop: () => controller.current?.abort() };
}
