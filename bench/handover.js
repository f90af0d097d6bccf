import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Each size has a process of its own, so that neither inherits the other's heap. */
async function measure(cells) {
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--expose-gc',
    'bench/handover/round-trip.js',
    cells,
  ]);
  return JSON.parse(stdout);
}

export default async function handover() {
  const [few, many] = [await measure(10_000), await measure(100_000)];
  const row = (measure, key, unit) => ({
    measure,
    figures: `${many[key].toFixed(1)} ${unit} for 100,000 cells, ${few[key].toFixed(1)} ${unit} for 10,000`,
    ratio: many[key] / few[key],
    atMost: 12,
  });
  return [
    row('Time to write cells out and read them back', 'seconds', 's'),
    row('Memory for that', 'megabytes', 'MB'),
  ];
}
