#!/usr/bin/env node
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import openBrowser from 'open';
import { version } from '../../package.json';
import { Refusal } from '../skills/import/source';
import { loadCounter } from '../tokens/load-counter';
import { commandOf, HELP, type ReportCommand, type ServeCommand } from './arguments';
import { EXIT } from './exit';
import { readSkills } from './read-path';
import { renderReport, skippedLines } from './render-report';
import { buildReport, cutCards, hasErrors } from './report';
import { serve } from './serve';
import { runShorten } from './shorten';
import { paint, printable, printJson, tell } from './terminal';
import { runTrials } from './trials/command';
import { overCatalog } from './trials/summary';

async function runReport(command: ReportCommand): Promise<number> {
  const { strict, failOnCut, maxCatalog = Infinity } = command;
  const read = await readSkills(command.path, 'follow');
  const report = buildReport(read, command, (await loadCounter()).count);
  if (command.json) printJson(report);
  else process.stdout.write(renderReport(report));

  const cut = failOnCut ? cutCards(report).map(({ listedAs }) => listedAs) : [];
  const isOver = report.catalog.tokens > maxCatalog;
  if (cut.length > 0)
    tell(`skillpeel: The ${report.profile} profile cuts or drops these cards: ${cut.join(', ')}.`);
  if (isOver) tell(`skillpeel: ${overCatalog(report.catalog.tokens, maxCatalog)}`);
  return (strict && hasErrors(report)) || cut.length > 0 || isOver ? EXIT.failed : EXIT.passed;
}

async function runServer({ path, port, open }: ServeCommand): Promise<void> {
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));
  if (!existsSync(site)) throw new Refusal('The app is not built. Run npm run build.');
  const read = path === undefined ? undefined : await readSkills(path, 'skip');
  const server = await serve({ site, path, port });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  console.log(`Skillpeel is at ${paint('bold', url)}`);
  if (read) {
    console.log(
      `Skills found: ${read.skills.length}. Edits stay in the browser; reload the page to pick up changes on disk.`,
    );
    for (const line of skippedLines(read.skipped.filter(({ lost }) => lost))) console.log(line);
  }
  console.log(paint('dim', 'Press Ctrl+C to stop.'));
  if (open)
    await openBrowser(url).catch(() =>
      console.log('No browser could be opened. Open that address yourself.'),
    );
}

// `skillpeel report . | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  const command = commandOf(process.argv.slice(2));
  if (command.type === 'report') process.exitCode = await runReport(command);
  else if (command.type === 'trials') process.exitCode = await runTrials(command);
  else if (command.type === 'shorten') process.exitCode = await runShorten(command);
  else if (command.type === 'serve') await runServer(command);
  else process.stdout.write(command.type === 'help' ? HELP : `${version}\n`);
} catch (error) {
  console.error(error instanceof Refusal ? `skillpeel: ${printable(error.message)}` : error);
  process.exitCode = EXIT['cannot-run'];
}
