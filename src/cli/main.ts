import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import openBrowser from 'open';
import m from '#messages/command';
import { version } from '../../package.json';
import { series } from '../messages/format';
import { languageFor, LANGUAGES } from '../messages/languages';
import { Refusal } from '../skills/import/source';
import { loadCounter } from '../tokens/load-counter';
import { commandOf, help, type ReportCommand, type ServeCommand } from './arguments';
import { EXIT } from './exit';
import type { Call } from './language';
import { readSkills } from './read-path';
import { renderReport, skippedLines } from './render-report';
import { buildReport, cutCards, hasErrors } from './report';
import { serve } from './serve';
import { runShorten } from './shorten';
import { paint, printable, printJson, tell } from './terminal';
import { runTrials } from './trials/command';

async function runReport(command: ReportCommand): Promise<number> {
  const { strict, failOnCut, maxCatalog = Infinity } = command;
  const read = await readSkills(command.path, 'follow');
  const report = buildReport(read, command, (await loadCounter()).count);
  if (command.json) printJson(report);
  else process.stdout.write(renderReport(report));

  const cut = failOnCut ? cutCards(report).map(({ listedAs }) => listedAs) : [];
  const isOver = report.catalog.tokens > maxCatalog;
  if (cut.length > 0)
    tell(`skillpeel: ${m.report.cutCards({ profile: report.profile, names: series(cut) })}`);
  if (isOver) tell(`skillpeel: ${m.overCatalog({ actual: report.catalog.tokens, limit: maxCatalog })}`);
  return (strict && hasErrors(report)) || cut.length > 0 || isOver ? EXIT.failed : EXIT.passed;
}

async function runServer({ path, port, open }: ServeCommand, { language, named }: Call): Promise<void> {
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));
  if (!existsSync(site)) throw new Refusal(m.serve.notBuilt());
  const read = path === undefined ? undefined : await readSkills(path, 'skip');
  const server = await serve({ site, path, port });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${named ? `?lang=${language}` : ''}`;

  console.log(m.serve.at({ url: paint('bold', url) }));
  if (read) {
    console.log(m.serve.found({ count: read.skills.length }));
    for (const line of skippedLines(read.skipped.filter(({ lost }) => lost))) console.log(line);
  }
  console.log(paint('dim', m.serve.toStop()));
  if (open) await openBrowser(url).catch(() => console.log(m.serve.noBrowser()));
}

async function run(call: Call): Promise<number> {
  const { args, tag } = call;
  if (tag !== undefined && !languageFor([tag]))
    throw new Refusal(m.flags.language({ tag, known: series(Object.keys(LANGUAGES)) }));
  const command = commandOf(args);
  if (command.type === 'report') return runReport(command);
  if (command.type === 'trials') return runTrials(command);
  if (command.type === 'shorten') return runShorten(command);
  if (command.type === 'serve') await runServer(command, call);
  else process.stdout.write(command.type === 'help' ? help() : `${version}\n`);
  return EXIT.passed;
}

/** Resolves to the exit code. */
export function main(call: Call): Promise<number> {
  // `skillpeel report . | head` closes the pipe early, which is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  return run(call).catch((error: unknown) => {
    console.error(error instanceof Refusal ? `skillpeel: ${printable(error.message)}` : error);
    return EXIT['cannot-run'];
  });
}
