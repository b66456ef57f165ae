/** While a file is held over the page, the style sheet says that it can be dropped. */
function showTarget(shown: boolean): void {
  document.body.classList.toggle('drop-target', shown);
}

function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

/** Left alone, a browser would leave the game to show the file. */
export function listenForDrops(onFiles: (files: readonly File[]) => void): void {
  addEventListener('dragover', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    showTarget(true);
  });
  addEventListener('dragleave', () => showTarget(false));
  addEventListener('drop', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    showTarget(false);
    onFiles([...event.dataTransfer!.files]);
  });
}
