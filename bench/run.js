// `node bench/run.js [name...]` runs benchmarks in Chromium, and exits with 1 if a target is missed.
import { chromium } from '@playwright/test';
import { cpus } from 'node:os';
import { launchOptions } from '../scripts/chromium.js';
import { closeSites } from './site.js';

/**
 * Each is a file in this folder whose default export takes a browser context and returns rows:
 * `{ measure, figures, ratio }`, with a target of `atLeast` or `atMost`.
 */
const BENCHMARKS = [
  'english',
  'chinese',
  'start-up',
  'unbroken',
  'first-screen',
  'first-number',
  'keystroke',
  'scale',
  'reload',
  'stream',
  'turns',
  'share',
  'trials',
  'trials-scale',
  'catalog',
  'handover',
];

const names = process.argv.length > 2 ? process.argv.slice(2) : BENCHMARKS;
const unknown = names.filter((name) => !BENCHMARKS.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is named ${unknown.join(' or ')}. Choose from: ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}

const holds = ({ ratio, atLeast = 0, atMost = Infinity }) => ratio >= atLeast && ratio <= atMost;
const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 1)}×`;

function printTable(rows) {
  const cells = [
    ['Measure', 'Figures', 'Ratio', 'Target', 'Holds'],
    ...rows.map((row) => [
      row.measure,
      row.figures,
      times(row.ratio),
      row.atLeast ? `≥ ${times(row.atLeast)}` : `≤ ${times(row.atMost)}`,
      holds(row) ? 'yes' : 'NO',
    ]),
  ];
  const widths = cells[0].map((_, column) => Math.max(...cells.map((line) => line[column].length)));
  for (const line of cells) console.log(line.map((cell, column) => cell.padEnd(widths[column])).join('  '));
}

const browser = await chromium.launch(launchOptions());
try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}`);
  for (const name of names) {
    console.log(`\nRunning ${name}…`);
    const { default: benchmark } = await import(`./${name}.js`);
    const context = await browser.newContext();
    const rows = await benchmark(context);
    await context.close();
    printTable(rows);
    if (!rows.every(holds)) process.exitCode = 1;
  }
} finally {
  await browser.close();
  await closeSites();
}
