// Counts the GPU objects that a page holds, from outside the code that makes them.

/** Runs in the page before anything else. */
export function startCensus() {
  const kinds = [
    'Buffer',
    'Texture',
    'QuerySet',
    'ShaderModule',
    'BindGroup',
    'BindGroupLayout',
    'PipelineLayout',
    'Sampler',
    'ComputePipelineAsync',
    'RenderPipeline',
    'RenderPipelineAsync',
  ];
  window.census = {};
  for (const kind of kinds) {
    const made = (window.census[kind] = []);
    const create = GPUDevice.prototype[`create${kind}`];
    GPUDevice.prototype[`create${kind}`] = function (descriptor) {
      const result = create.call(this, descriptor);
      Promise.resolve(result).then(
        (object) => made.push(new WeakRef(object)),
        () => {},
      );
      return result;
    };
  }
}

/** By kind: how many were ever made, and how many are still held after a collection. */
export async function takeCensus(page) {
  await page.requestGC();
  await page.requestGC();
  return page.evaluate(() => {
    const counts = (count) =>
      Object.fromEntries(Object.entries(window.census).map(([kind, made]) => [kind, count(made)]));
    return {
      made: counts((made) => made.length),
      held: counts((made) => made.filter((reference) => reference.deref()).length),
    };
  });
}
