import { buildCommand, runCommand, writeFolder } from './command.js';
import { importInto, openApp, SAMPLES, settled, skillFiles, zipOf } from './workspace.js';

const SIZES = [400, 4000];
const ROUNDS = 2;
const FOLDER = '.cache/bench/scale';

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The heaps and array buffers of the page and its workers, after garbage collection, in MB. */
async function memoryOf(page) {
  const session = await page.context().newCDPSession(page);
  const { targetInfo } = await session.send('Target.getTargetInfo');
  const { targetInfos } = await session.send('Target.getTargets');
  const workers = targetInfos.filter(
    ({ type, browserContextId }) => type === 'worker' && browserContextId === targetInfo.browserContextId,
  );
  const senders = [(method) => session.send(method)];
  for (const { targetId } of workers) {
    const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: false });
    senders.push(
      (method) =>
        new Promise((resolve) => {
          session.once('Target.receivedMessageFromTarget', ({ message }) =>
            resolve(JSON.parse(message).result),
          );
          void session.send('Target.sendMessageToTarget', {
            sessionId,
            message: JSON.stringify({ id: 1, method }),
          });
        }),
    );
  }
  let bytes = 0;
  for (const send of senders) {
    await send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
    bytes += usedSize + backingStorageSize;
  }
  await session.detach();
  return bytes / 1e6;
}

async function inPage(browser, files, size) {
  const page = await openApp(browser);
  const zip = zipOf(files);
  const figures = {
    'Import, ms': await timed(() => importInto(page, zip, size)),
    'Import, MB': await memoryOf(page),
  };
  figures['Reload, ms'] = await timed(() => page.reload().then(() => settled(page, SAMPLES + size)));
  figures['Reload, MB'] = await memoryOf(page);
  await page.context().close();
  return figures;
}

function report(files) {
  writeFolder(FOLDER, files);
  const { ms, megabytes } = runCommand('report', FOLDER, '--json');
  return { 'report, ms': ms, 'report, MB': megabytes };
}

export default async function scale(context) {
  await buildCommand();
  const best = SIZES.map(() => ({}));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, size] of SIZES.entries()) {
      const files = skillFiles(size, round * 2 + index);
      const figures = { ...(await inPage(context.browser(), files, size)), ...report(files) };
      for (const [name, figure] of Object.entries(figures))
        best[index][name] = Math.min(best[index][name] ?? Infinity, figure);
    }
  }
  const [small, large] = best;
  return Object.keys(small).map((measure) => ({
    measure,
    figures: `${Math.round(large[measure])} for ${SIZES[1]} skills, ${Math.round(small[measure])} for ${SIZES[0]}`,
    ratio: large[measure] / small[measure],
    atMost: 12,
  }));
}
