import { spawn } from 'node:child_process';
import { installServer } from './install.js';

/** Starts llama-server on a free loopback port. Decoding is greedy, so that a run can be repeated. */
export async function startLlamaServer({ gguf, window, template = '', mostOutput = 400, embeds = false }) {
  const threads = process.env.SKILLPEEL_THREADS;
  const server = spawn(
    installServer(),
    [
      ...['--model', gguf, '--host', '127.0.0.1', '--port', '0', '--jinja', '--parallel', '1'],
      ...['--ctx-size', window, '--predict', mostOutput, '--temp', 0].map(String),
      ...(template ? ['--chat-template-file', template] : []),
      ...['--chat-template-kwargs', '{"enable_thinking":false}'],
      ...(embeds ? ['--embedding'] : []),
      ...(threads ? ['--threads', threads] : []),
    ],
    { stdio: ['ignore', 'ignore', 'pipe'] },
  );
  process.once('exit', () => server.kill());

  let log = '';
  const address = await new Promise((resolve, reject) => {
    server.once('error', reject);
    server.once('exit', () => reject(new Error(`llama-server stopped:\n${log.slice(-2000)}`)));
    server.stderr.on('data', (text) => {
      const [, origin] = /listening on (http:\S+)/.exec((log += text)) ?? [];
      if (origin) resolve(`${origin}/v1`);
    });
  });
  return { address, close: () => void server.kill() };
}
