import { ifAnswered } from './optional.ts';

const CLIPBOARD_WAIT_MS = 2000;

/**
 * Says whether it was copied, which in a frame it may not be. Safari allows the clipboard only
 * within the click itself, so a text that is not ready is given as its promise.
 */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  const copied = await ifAnswered(CLIPBOARD_WAIT_MS, async () => {
    if (typeof text === 'string') await navigator.clipboard.writeText(text);
    else {
      const contents = text.then((made) => new Blob([made], { type: 'text/plain' }));
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': contents })]);
    }
    return true;
  });
  return copied ?? false;
}
