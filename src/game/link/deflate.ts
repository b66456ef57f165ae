// Deflate in its zlib wrapping, whose checksum notices a link that was damaged on its way.
import { MEGABYTE } from '../file-text.ts';
import { InputError } from '../input-error.ts';

type Bytes = Uint8Array<ArrayBuffer>;

export const MOST_UNPACKED_BYTES = 4 * MEGABYTE;
/** A piece is unpacked whole, and can grow a thousandfold before the limit is looked at. */
const PIECE_BYTES = 1024;

export async function deflate(text: string): Promise<Bytes> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

function inPieces(bytes: Bytes): ReadableStream<BufferSource> {
  let start = 0;
  return new ReadableStream({
    pull(controller) {
      controller.enqueue(bytes.subarray(start, start + PIECE_BYTES));
      start += PIECE_BYTES;
      if (start >= bytes.length) controller.close();
    },
  });
}

/** Stops as soon as the text passes its limit. */
export async function inflate(bytes: Bytes): Promise<string> {
  const reader = inPieces(bytes).pipeThrough(new DecompressionStream('deflate')).getReader();
  const pieces: Bytes[] = [];
  let unpackedBytes = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    pieces.push(read.value);
    unpackedBytes += read.value.length;
    if (unpackedBytes <= MOST_UNPACKED_BYTES) continue;
    await reader.cancel();
    throw new InputError(
      `the link unpacks to more than the limit of ${MOST_UNPACKED_BYTES / MEGABYTE} MB`,
    );
  }
  return new Blob(pieces).text();
}
