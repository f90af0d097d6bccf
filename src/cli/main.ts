#!/usr/bin/env node
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import openBrowser from 'open';
import { version } from '../../package.json';
import { isLostSkill } from '../skills/import/discover';
import { Refusal } from '../skills/import/source';
import { loadCounter } from '../tokens/load-counter';
import { commandOf, HELP, type ReportCommand, type ServeCommand } from './arguments';
import { readPath, type OutsideLinks, type Read } from './read-path';
import { renderReport, skippedLines } from './render-report';
import { buildReport, hasErrors } from './report';
import { serve } from './serve';
import { paint, printable } from './terminal';

const EXIT = { errorFound: 1, cannotRun: 2 };

/** A path whose every skill was refused has not been read. */
async function readSkills(path: string, outsideLinks: OutsideLinks): Promise<Read> {
  const read = await readPath(path, outsideLinks);
  const lost = read.skills.length === 0 && read.skipped.find(isLostSkill);
  if (lost) throw new Refusal(`${lost.path}: ${lost.reason}`);
  return read;
}

async function runReport(command: ReportCommand): Promise<void> {
  const read = await readSkills(command.path, 'follow');
  const report = buildReport(read, command, (await loadCounter()).count);
  process.stdout.write(command.json ? `${JSON.stringify(report, null, 2)}\n` : renderReport(report));
  if (command.strict && hasErrors(report)) process.exitCode = EXIT.errorFound;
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
  if (command.type === 'report') await runReport(command);
  else if (command.type === 'serve') await runServer(command);
  else process.stdout.write(command.type === 'help' ? HELP : `${version}\n`);
} catch (error) {
  console.error(error instanceof Refusal ? `skillpeel: ${printable(error.message)}` : error);
  process.exitCode = EXIT.cannotRun;
}
