// Reads a saved video back: its container in Node, and its pictures as a browser plays them.
import { readFileSync } from 'node:fs';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';

export async function readVideo(download) {
  const bytes = readFileSync(await download.path());
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const track = await input.getPrimaryVideoTrack();
  return {
    bytes,
    name: download.suggestedFilename(),
    type: await input.getMimeType(),
    seconds: await input.computeDuration(),
    frames: (await track.computePacketStats()).packetCount,
  };
}

/** For each time, the pixels of that frame at `side` by `side`, as red, green and blue. */
export async function framesAt(page, { bytes }, times, side) {
  const frames = await page.evaluate(
    async (given) => {
      const video = document.createElement('video');
      const after = (type) =>
        new Promise((resolve, reject) => {
          video.addEventListener(type, resolve, { once: true });
          video.addEventListener('error', () => reject(new Error(video.error.message)));
        });
      // On a busy machine the event comes before its frame can be drawn.
      const shown = (type) =>
        Promise.all([
          after(type),
          new Promise((resolve) => video.requestVideoFrameCallback(resolve)),
        ]);
      const contents = Uint8Array.from(atob(given.base64), (letter) => letter.charCodeAt(0));
      video.src = URL.createObjectURL(new Blob([contents]));
      await shown('loadeddata');
      const context = new OffscreenCanvas(given.side, given.side).getContext('2d');
      const read = [];
      for (const time of given.times) {
        video.currentTime = time;
        await shown('seeked');
        context.drawImage(video, 0, 0, given.side, given.side);
        read.push(context.getImageData(0, 0, given.side, given.side).data);
      }
      return read;
    },
    { base64: bytes.toString('base64'), times, side },
  );
  return frames.map((data) =>
    Array.from({ length: side * side }, (_, at) => [...data.subarray(4 * at, 4 * at + 3)]),
  );
}
