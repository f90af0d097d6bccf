// `npm run test:agents`: installs the real agents into .cache/, then tests in a network namespace with only loopback.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const PREFIX = '.cache/agents';
const PINNED = { '@openai/codex': '0.177.3', '@google/gemini-cli': '0.72.0', 'opencode-ai': '1.19.5' };

function run(advice, command, ...args) {
  const { status } = spawnSync(command, args, { stdio: 'inherit' });
  if (status === 0) return;
  console.error(advice);
  process.exit(status ?? 1);
}

function isInstalled([name, version]) {
  const manifest = `${PREFIX}/node_modules/${name}/package.json`;
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
}

const ISOLATED = ['unshare', '--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];

run(
  'No network namespace could be made, so no agent was run. This needs Linux with user namespaces, unshare and ip.',
  ...ISOLATED,
  'true',
);
if (!Object.entries(PINNED).every(isInstalled)) {
  const packages = Object.entries(PINNED).map(([name, version]) => `${name}@${version}`);
  const flags = ['--prefix', PREFIX, '--save-exact', '--ignore-scripts', '--no-audit', '--no-fund'];
  run('The agents could not be installed.', 'npm', 'install', ...flags, ...packages);
}
run(
  'A profile differs from its agent, or an agent did not run.',
  ...ISOLATED,
  'node_modules/.bin/vitest',
  'run',
  'e2e/real-agents',
  ...process.argv.slice(2),
);
