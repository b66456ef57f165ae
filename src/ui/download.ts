/** Safari fetches the address only once the player has answered its question, and never says when. */
const KEPT_MS = 10 * 60 * 1000;

export function download(name: string, contents: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
