import { GRID_SIZE, TILES_ACROSS } from '../../src/engine/fields/layout.ts';
import { CRUMB_SIZE, crumbBytes, type Painter, PALETTE, paletteBytes, PORE } from './look.ts';
import code from './wall.wgsl?raw';

const CELL_FLOATS = 4;
const CELL_BYTES = CELL_FLOATS * Float32Array.BYTES_PER_ELEMENT;
const CORNERS = 4;
const OVER: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };
const CONSTANTS = {
  TILES_ACROSS,
  GRID_SIZE,
  PALETTE_BROWNING: PALETTE.browning,
  PALETTE_DEPTH: PALETTE.depth,
  PORE_PALENESS: PORE.paleness,
  PORE_SHADE: PORE.shade,
};

function tableOn(
  device: GPUDevice,
  format: GPUTextureFormat,
  size: [width: number, height: number],
  bytes: Uint8Array<ArrayBuffer>,
): GPUTexture {
  const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
  const texture = device.createTexture({ format, size, usage });
  device.queue.writeTexture({ texture }, bytes, { bytesPerRow: bytes.length / size[1] }, size);
  return texture;
}

/** Gives a painter for any display on the device. What it makes lasts as long as the device does. */
export async function gpuPainters(
  device: GPUDevice,
  canvas: HTMLCanvasElement,
): Promise<(display: GPUTexture, slices: number) => Painter> {
  const format = navigator.gpu.getPreferredCanvasFormat();
  const context = canvas.getContext('webgpu') as GPUCanvasContext;
  context.configure({ device, format, alphaMode: 'premultiplied' });
  const module = device.createShaderModule({ label: 'wall', code });
  const attributes: GPUVertexAttribute[] = [{ shaderLocation: 0, offset: 0, format: 'float32x4' }];
  const pipeline = await device.createRenderPipelineAsync({
    layout: 'auto',
    primitive: { topology: 'triangle-strip' },
    vertex: { module, buffers: [{ arrayStride: CELL_BYTES, stepMode: 'instance', attributes }] },
    fragment: {
      module,
      constants: CONSTANTS,
      targets: [{ format, blend: { color: OVER, alpha: OVER } }],
    },
  });
  const tables = [
    tableOn(device, 'rgba8unorm', [PALETTE.columns, PALETTE.rows], paletteBytes()).createView(),
    tableOn(device, 'r8unorm', [CRUMB_SIZE, CRUMB_SIZE], crumbBytes()).createView(),
    device.createSampler({ magFilter: 'linear', minFilter: 'linear' }),
  ];

  return (display, slices) => {
    const usage = GPUBufferUsage.VERTEX | GPUBufferUsage.COPY_DST;
    const cells = device.createBuffer({ size: slices * CELL_BYTES, usage });
    const bindGroup = device.createBindGroup({
      layout: pipeline.getBindGroupLayout(0),
      entries: [display.createView(), ...tables].map((resource, binding) => ({
        binding,
        resource,
      })),
    });
    return ({ cell, corners }) => {
      const { width, height } = canvas;
      const inClipSpace = corners.flatMap(({ x, y }) => [
        (2 * x + cell) / width - 1,
        1 - (2 * y + cell) / height,
        cell / width,
        cell / height,
      ]);
      device.queue.writeBuffer(cells, 0, new Float32Array(inClipSpace));
      const encoder = device.createCommandEncoder();
      const view = context.getCurrentTexture().createView();
      const pass = encoder.beginRenderPass({
        colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }],
      });
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindGroup);
      pass.setVertexBuffer(0, cells);
      pass.draw(CORNERS, slices);
      pass.end();
      device.queue.submit([encoder.finish()]);
    };
  };
}
