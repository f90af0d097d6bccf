// Runs a real agent where it can reach nothing but our test server, and knows nothing of this machine's user.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

export type Files = Record<string, string>;

/** The kernel lists the interfaces of the reader's own namespace, whether they are up or not. */
function requireOnlyLoopback() {
  const names = readFileSync('/proc/self/net/dev', 'utf8').match(/^\s*[^\s:]+(?=:)/gm) ?? [];
  const others = names.map((name) => name.trim()).filter((name) => name !== 'lo');
  if (others.length > 0)
    throw new Error(`An agent could reach ${others.join(', ')}. Use npm run test:agents.`);
}

/** `files` are laid out under a new folder, in which `home` is HOME and `project` is where the agent starts. */
export async function runIsolated(
  command: string[],
  files: Files,
  { env = {}, folders = [] as string[] } = {},
) {
  requireOnlyLoopback();
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'agent-')));
  try {
    for (const folder of ['home', 'project']) mkdirSync(join(root, folder));
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    const running = promisify(execFile)(command[0], command.slice(1), {
      cwd: join(root, 'project'),
      env: {
        HOME: join(root, 'home'),
        PATH: [...folders, dirname(process.execPath), '/usr/bin', '/bin'].join(':'),
        ...env,
      },
      timeout: 240_000,
    });
    running.child.stdin!.end();
    return (await running).stdout;
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
