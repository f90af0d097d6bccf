// Tests against others' programs: installs them outside our dependencies, then runs in a network namespace with only loopback.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const ISOLATED = ['unshare', '--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];

function run(advice, command, ...args) {
  const { status } = spawnSync(command, args, { stdio: 'inherit' });
  if (status === 0) return;
  console.error(advice);
  process.exit(status ?? 1);
}

/** `pinned` is versions by package name, and `advice` is what a failure of `tests` means. */
export function testOutside({ prefix, pinned, tests, advice }) {
  function isInstalled([name, version]) {
    const manifest = `${prefix}/node_modules/${name}/package.json`;
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
  }
  run(
    'No network namespace could be made, so nothing was run. This needs Linux with user namespaces, unshare and ip.',
    ...ISOLATED,
    'true',
  );
  if (!Object.entries(pinned).every(isInstalled)) {
    const packages = Object.entries(pinned).map(([name, version]) => `${name}@${version}`);
    const flags = ['--prefix', prefix, '--save-exact', '--ignore-scripts', '--no-audit', '--no-fund'];
    run(`Could not install ${packages.join(', ')}.`, 'npm', 'install', ...flags, ...packages);
  }
  run(advice, ...ISOLATED, 'node_modules/.bin/vitest', 'run', tests, ...process.argv.slice(2));
}
