// `node --expose-gc round-trip.js CELLS` writes a trial as OpenAI batch files, reads a reply for each row, and prints what that took.
import { createServer } from 'vite';

const [SKILLS, VARIANTS, REPEATS] = [20, 2, 5];

const vite = await createServer({
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
  logLevel: 'error',
});
const load = (path) => vite.ssrLoadModule(`/src/experiments/${path}.ts`);
const { memoryStore } = await load('engine/experiment');
const { skill } = await load('fixtures/model');
const { example } = await load('picks/fixtures');
const { pickJobs } = await load('picks/plan');
const { batchApiOf, batchFiles } = await load('outside/batch-api');
const { rowsOf } = await load('outside/rows');
const { takeResults } = await load('outside/take-results');

const model = { kind: 'remote', provider: 'openai', id: 'gpt-5.6', window: null, price: null };
const skills = Array.from({ length: SKILLS }, (_, at) =>
  skill(
    at ? `skill-${at}` : 'polish',
    `Does job ${at} with care. Use it when the user asks for job ${at} by any name.`,
  ),
);
const call = {
  type: 'function_call',
  id: 'fc_1',
  call_id: 'call_1',
  name: 'load_skill',
  arguments: '{"name":"polish"}',
};
const body = {
  id: 'resp_1',
  created_at: 1,
  model: model.id,
  output: [call],
  usage: { input_tokens: 900, output_tokens: 9 },
};

async function* noting(rows, ids) {
  for await (const row of rows) {
    ids.push(row.id);
    yield row;
  }
}

const seconds = ({ user, system } = process.cpuUsage()) => (user + system) / 1e6;

/** The time of the collections that measuring memory forces, which the product does not pay. */
let forced = 0;

const inUse = () => {
  const start = seconds();
  globalThis.gc();
  forced += seconds() - start;
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
};

async function roundTrip(cells) {
  const [before, start] = [inUse(), seconds() - forced];
  const experiment = example(cells / VARIANTS / REPEATS, { model, skills, repeats: REPEATS });
  const handover = { experiment, jobs: await pickJobs(experiment), store: memoryStore() };
  const [ids, results] = [[], []];
  let most = 0;
  for await (const file of batchFiles(batchApiOf(model), noting(rowsOf(handover), ids))) {
    const lines = ids
      .splice(0, file.cells.length)
      .map((custom_id) => `${JSON.stringify({ custom_id, response: { status_code: 200, body } })}\n`);
    results.push({ name: 'results.jsonl', content: new Blob(lines.reverse()) });
    most = Math.max(most, inUse());
  }
  const { answered } = await takeResults(handover, results);
  const took = seconds() - forced - start;
  most = Math.max(most, inUse());
  if (answered !== cells || handover.store.all.length !== cells)
    throw new Error(`${answered} of ${cells} cells were answered.`);
  return { seconds: took, megabytes: (most - before) / 1e6 };
}

// The first trip loads the adapter and warms the compiler, which would flatter the ratio.
await roundTrip(1000);
console.log(JSON.stringify(await roundTrip(Number(process.argv[2]))));
await vite.close();
