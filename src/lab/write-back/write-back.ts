import { asSentence, InputError } from '../../formats/text/input-error.ts';
import type { ShaderEdits } from '../edits/shader-edits.ts';
import type { LiveShaders } from '../kernels/live-shaders.ts';
import { placeOf } from '../problem.ts';
import type { LiveTuning } from '../tuning/live-tuning.ts';
import { WRITE_PATH, type WriteRequest, type Written } from './protocol.ts';

interface Edited {
  readonly shaders: LiveShaders;
  readonly edits: ShaderEdits;
  readonly tuning: LiveTuning;
}

/** Says what was written. The files then come back as saves, which is what clears their edits. */
export async function writeBack({ shaders, edits, tuning }: Edited): Promise<string> {
  await edits.apply();
  // With such a shader on disk, the game would not open.
  const [problem] = shaders.problems.value;
  if (problem) throw new InputError(`nothing was written: mend ${placeOf(problem)} first`);

  const request: WriteRequest = {
    shaders: Object.entries(edits.all.value).map(([file, { saved, applied }]) => ({
      file,
      was: saved,
      text: applied,
    })),
    tuning: Object.entries(tuning.edits.value).map(([path, { saved, value }]) => ({
      path,
      was: saved,
      value,
    })),
  };
  for (const { file, text } of request.shaders) edits.expectSave(file, text);
  for (const { path, value } of request.tuning) tuning.expectSave(path, value);
  const answer = await fetch(WRITE_PATH, { method: 'POST', body: JSON.stringify(request) }).catch(
    () => {
      throw new InputError('nothing was written: the dev server does not answer');
    },
  );
  if (!answer.ok) throw new InputError(await answer.text());
  const { files, left } = (await answer.json()) as Written;
  const wrote = files.length > 0 ? `Wrote ${files.join(', ')}.` : 'No file was changed.';
  return [wrote, ...left.map(asSentence)].join('\n');
}
