import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'vite';

const PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

export const buildCommand = () => build({ configFile: 'scripts/vite/cli.config.ts', logLevel: 'error' });

export function writeFolder(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** Its time from start to exit, its peak resident size, and what it printed. */
export function runCommand(...args) {
  const start = performance.now();
  // On Linux a child's peak starts at its parent's size, so a small shell is the parent.
  const { status, stdout, stderr } = spawnSync(
    'sh',
    ['-c', '"$@"; exit $?', 'sh', process.execPath, '--import', PEAK, 'dist-cli/skillpeel.js', ...args],
    { maxBuffer: Infinity },
  );
  if (status !== 0) throw new Error(`${args[0]} failed: ${stderr}`);
  return { ms: performance.now() - start, megabytes: Number(stderr) / 1000, stdout };
}
