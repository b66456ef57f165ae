import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

import { Button } from './button.tsx';

interface FileButtonProps {
  readonly onFile: (file: File) => Promise<void>;
  readonly children: ComponentChildren;
}

export function FileButton({ onFile, children }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  function open(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Emptied, or choosing the same file again, mended, would be no change.
    input.value = '';
    if (file) void onFile(file);
  }
  return (
    <>
      <Button onPress={() => picker.current!.click()}>{children}</Button>
      <input
        ref={picker}
        type="file"
        accept=".json,.txt,application/json"
        hidden
        onChange={(event) => open(event.currentTarget)}
      />
    </>
  );
}
