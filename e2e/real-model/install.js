// Finds a real model and a llama-server to run it, and installs into the cache whichever is missing.
import { spawnSync } from 'node:child_process';
import { existsSync, renameSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';

export const CACHE = resolve(process.env.SKILLPEEL_CACHE ?? '.cache');

/** Quick enough to test in a page. */
export const SMALL = { repository: 'HuggingFaceTB/SmolLM2-360M-Instruct', type: 'Q8_0' };
/** Good enough to record, and trained to call tools. */
export const LARGE = { repository: 'HuggingFaceTB/SmolLM3-3B', type: 'Q4_0' };
/** For picking by meaning. */
export const EMBEDDER = {
  repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  type: 'Q8_0',
  converter: 'convert-embedder.py',
};

const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

function setting(name) {
  const path = process.env[name];
  if (path && !existsSync(path)) throw new Error(`${name} names no file: ${path}`);
  return path && resolve(path);
}

function run(advice, command, ...args) {
  const { status } = spawnSync(command, args, { stdio: 'inherit' });
  if (status !== 0) throw new Error(`Failed: ${command} ${args.join(' ')}\n${advice}`);
}

/** The path of a model's GGUF. */
export function installModel({ repository, type, converter = 'convert.py' }) {
  const gguf = join(CACHE, `${repository.split('/')[1]}-${type}.gguf`);
  if (existsSync(gguf)) return gguf;
  const advice = 'There is no model to run. Set SKILLPEEL_GGUF to a GGUF file, or mend the step above.';
  if (type === 'Q8_0') {
    const python = join(CACHE, 'venv/bin/python');
    run(advice, 'python3', '-m', 'venv', join(CACHE, 'venv'));
    run(advice, python, '-m', 'pip', 'install', '--quiet', 'gguf', 'huggingface_hub');
    run(advice, python, `e2e/real-model/${converter}`, repository, gguf);
  } else {
    const quantize = join(dirname(installServer()), 'llama-quantize');
    const whole = installModel({ repository, type: 'Q8_0' });
    run(advice, quantize, '--allow-requantize', whole, `${gguf}.partial`, type);
    renameSync(`${gguf}.partial`, gguf);
  }
  return gguf;
}

/** The GGUF that the settings name, or else this model's. */
export const chosenModel = (usual) => setting('SKILLPEEL_GGUF') ?? installModel(usual);

/** The path of llama-server. */
export function installServer() {
  const prefix = join(CACHE, 'llama.cpp');
  const server =
    setting('SKILLPEEL_LLAMA_SERVER') ?? onPath('llama-server') ?? join(prefix, 'bin/llama-server');
  if (existsSync(server)) return server;
  const conda = ['micromamba', 'mamba', 'conda'].find(onPath) ?? 'micromamba';
  const advice =
    'Install micromamba, or install llama.cpp and set SKILLPEEL_LLAMA_SERVER to its llama-server.';
  run(
    advice,
    conda,
    'create',
    '-y',
    '-q',
    '-p',
    prefix,
    '--override-channels',
    '-c',
    'conda-forge',
    'llama.cpp=*=cpu*',
  );
  return server;
}
