// OpenAI's and Anthropic's batch routes on loopback, as their docs describe them. A model server answers each row.
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Wire } from './model-server/protocol';

export interface BatchOptions {
  key?: string;
  /** Whether a row is left to expire. `batch` counts from 0. */
  expires?: (body: Wire, batch: number) => boolean;
}

const jsonLines = (rows: Wire[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

/** The results of a batch file, last row first, as either provider writes them. */
export async function answerBatch(modelUrl: string, file: string, expires = (_body: Wire) => false) {
  const isAnthropic = file.startsWith('{"requests"');
  const rows: Wire[] = isAnthropic
    ? JSON.parse(file).requests
    : file
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line));
  const ids = rows.map((row) => row.custom_id);
  if (new Set(ids).size < ids.length || !ids.every((id) => /^[\w-]{1,64}$/.test(id)))
    throw new Error('Bad custom_id.');
  const [output, errors]: Wire[][] = [[], []];
  for (const { custom_id, url = '/v1/messages', method = 'POST', params, body = params } of rows.reverse()) {
    if (body.stream) throw new Error('Streaming is not supported in a batch.');
    if (expires(body)) {
      const error = { code: 'batch_expired', message: 'The completion window expired.' };
      if (isAnthropic) output.push({ custom_id, result: { type: 'expired' } });
      else errors.push({ id: 'batch_req_1', custom_id, response: null, error });
      continue;
    }
    const headers = {
      'anthropic-version': '2023-06-01',
      'anthropic-dangerous-direct-browser-access': 'true',
    };
    const response = await fetch(new URL(url, modelUrl), { method, headers, body: JSON.stringify(body) });
    const reply = await response.json();
    const result = response.ok ? { type: 'succeeded', message: reply } : { type: 'errored', error: reply };
    const row = {
      id: 'batch_req_1',
      custom_id,
      response: { status_code: response.status, body: reply },
      error: null,
    };
    if (isAnthropic) output.push({ custom_id, result });
    else (response.ok ? output : errors).push(row);
  }
  return { output: jsonLines(output), errors: jsonLines(errors), rows: rows.length };
}

/** While `held` is true, no batch ends. `refusal` fails each new OpenAI batch at validation. */
export async function startBatchServer(modelUrl: string, { key, expires }: BatchOptions = {}) {
  const files = new Map<string, string>();
  const batches: (Awaited<ReturnType<typeof answerBatch>> & { bytes: number; refusal?: Wire })[] = [];
  const state = { held: false, refusal: undefined as Wire };

  async function create(file: string) {
    const answered = await answerBatch(modelUrl, file, (body) => expires?.(body, batches.length) ?? false);
    return {
      id: `batch_${batches.push({ ...answered, bytes: Buffer.byteLength(file), refusal: state.refusal }) - 1}`,
    };
  }

  async function route(incoming: IncomingMessage): Promise<Wire> {
    const { method, url = '', headers } = incoming;
    const type = headers['content-type'] ?? '';
    const sent = new Response(await buffer(incoming), { headers: { 'content-type': type } });
    const isAnthropic = url.startsWith('/v1/messages/');
    if (key && (isAnthropic ? headers['x-api-key'] : headers.authorization?.slice(7)) !== key) return 401;
    if (isAnthropic && !headers['anthropic-version']) return 400;
    if (method === 'POST' && url === '/v1/files') {
      const form = await sent.formData();
      const file = form.get('file') as File;
      if (form.get('purpose') !== 'batch' || !file.name.endsWith('.jsonl')) return 400;
      files.set(`file-${files.size}`, await file.text());
      return { id: `file-${files.size - 1}` };
    }
    if (method === 'POST' && type !== 'application/json') return 400;
    if (method === 'POST' && url === '/v1/messages/batches') return create(await sent.text());
    if (method === 'POST' && url === '/v1/batches') {
      const { input_file_id, endpoint, completion_window } = await sent.json();
      const file = files.get(input_file_id);
      return file?.includes(`"url":"${endpoint}"`) && completion_window === '24h' ? create(file) : 400;
    }
    const [id, index] = /batch_(\d+)/.exec(url) ?? [];
    const batch = batches[Number(index)];
    if (!batch) return 404;
    if (url === `/v1/messages/batches/${id}/results` || url === `/v1/files/out-${id}/content`)
      return batch.output;
    if (url === `/v1/files/err-${id}/content`) return batch.errors;
    if (isAnthropic) {
      const results_url = state.held ? null : `http://${headers.host}${url}/results`;
      return { id, processing_status: state.held ? 'in_progress' : 'ended', results_url };
    }
    if (batch.refusal) return { id, status: 'failed', errors: { object: 'list', data: [batch.refusal] } };
    if (state.held)
      return { id, status: 'in_progress', request_counts: { total: batch.rows, completed: 1, failed: 0 } };
    return {
      id,
      status: batch.errors.includes('batch_expired') ? 'expired' : 'completed',
      output_file_id: batch.output ? `out-${id}` : null,
      error_file_id: batch.errors ? `err-${id}` : null,
    };
  }

  const server = createServer(async (incoming, response) => {
    const result = await route(incoming).catch(() => 400);
    if (typeof result === 'number') response.writeHead(result).end('{"error":{"message":"Refused."}}');
    else response.end(typeof result === 'string' ? result : JSON.stringify(result));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(state, {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    batches,
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}
