// Whole numbers only: floating-point results differ between graphics processors.
const WORKGROUP = 64;
const KERNEL = `
struct Band { radius: u32, firstY: u32 }
@group(0) @binding(0) var<uniform> band: Band;
@group(0) @binding(1) var<storage, read_write> rows: array<u32>;

@compute @workgroup_size(${WORKGROUP})
fn main(@builtin(global_invocation_id) id: vec3u) {
  let y = band.firstY + id.x;
  if (id.x >= arrayLength(&rows) || y > band.radius) { return; }
  var inside = 0u;
  for (var x = 1u; x <= band.radius; x++) {
    inside += u32(x * x + y * y <= band.radius * band.radius);
  }
  rows[id.x] = inside;
}`;

export async function compile() {
  const adapter = await navigator.gpu?.requestAdapter();
  if (!adapter) throw new Error('There is no WebGPU here. Submit this app with --webgpu.');
  const device = await adapter.requestDevice();
  const compute = { module: device.createShaderModule({ code: KERNEL }) };
  return { device, pipeline: await device.createComputePipelineAsync({ layout: 'auto', compute }) };
}

/** As `rowsOnCpu`, with a thread for each row. */
export async function rowsOnGpu({ device, pipeline }, radius, firstY, count) {
  const { UNIFORM, STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const band = device.createBuffer({ size: 8, usage: UNIFORM | COPY_DST });
  const rows = device.createBuffer({ size: 4 * count, usage: STORAGE | COPY_SRC });
  const readable = device.createBuffer({ size: 4 * count, usage: MAP_READ | COPY_DST });
  device.queue.writeBuffer(band, 0, Uint32Array.of(radius, firstY));

  const entries = [band, rows].map((buffer, binding) => ({ binding, resource: { buffer } }));
  const commands = device.createCommandEncoder();
  const pass = commands.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.dispatchWorkgroups(Math.ceil(count / WORKGROUP));
  pass.end();
  commands.copyBufferToBuffer(rows, 0, readable, 0, rows.size);
  device.queue.submit([commands.finish()]);

  await readable.mapAsync(GPUMapMode.READ);
  const counts = new Uint32Array(readable.getMappedRange().slice(0));
  for (const buffer of [band, rows, readable]) buffer.destroy();
  return counts;
}
