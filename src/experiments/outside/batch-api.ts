// OpenAI's and Anthropic's batch APIs: the file that each takes, and the calls that hand it in and fetch its results.
import * as z from 'zod/mini';
import type { Failure, ModelInfo } from '../../models/model';
import { presetOf, type Protocol } from '../../models/presets';
import type { Endpoint } from '../../models/remote/endpoint';
import { Failed, httpFailure } from '../../models/remote/failures';
import { send, sendJson } from '../../models/remote/send';
import { BATCH_SHARE } from '../engine/spending';
import { canHandOver, type Row } from './rows';

export const atBatchPrice = <Dollars extends number | null>(dollars: Dollars): Dollars =>
  (dollars && dollars * BATCH_SHARE) as Dollars;

/** As many rows as one batch may hold. */
export interface BatchFile {
  content: Blob;
  /** The `path` of its rows. */
  path: string;
  cells: string[];
}

export interface BatchState {
  /** Rows that have ended, well or not. */
  done: number;
  /** The addresses of its results, once it has ended. */
  files: string[] | null;
  cancelled: boolean;
  /** Why the batch was refused as a whole. */
  failure?: Failure;
}

export interface BatchApi {
  name: 'openai' | 'anthropic';
  mostRows: number;
  mostBytes: number;
  extension: string;
  /** What comes before the rows, between them, and after them. */
  frame: [string, string, string];
  line(row: Row): string;
  /** Resolves to the batch's id. */
  submit(endpoint: Endpoint, file: BatchFile): Promise<string>;
  poll(endpoint: Endpoint, id: string, signal: AbortSignal): Promise<BatchState>;
}

const at = ({ address }: Endpoint, path: string): string => `${address}/${path}`;
const count = z.catch(z.number(), 0);

function checked<Type>(schema: z.ZodMiniType<Type>, endpoint: Endpoint, json: unknown): Type {
  const { data } = schema.safeParse(json);
  if (data === undefined) throw new Failed(httpFailure(endpoint, 400, JSON.stringify(json)));
  return data;
}

/** It has no signal: a batch that was accepted unheard would be paid for, and never collected. */
async function create(endpoint: Endpoint, path: string, body: FormData | Blob): Promise<string> {
  const response = await send(endpoint, at(endpoint, path), { method: 'POST', body });
  return checked(z.object({ id: z.string() }), endpoint, await response.json()).id;
}

const asJson = (content: BlobPart): Blob => new Blob([content], { type: 'application/json' });

const openAiBatch = z.object({
  status: z.string(),
  output_file_id: z.nullish(z.string()),
  error_file_id: z.nullish(z.string()),
  errors: z.nullish(z.object({ data: z.nullish(z.array(z.unknown())) })),
  request_counts: z.nullish(z.object({ completed: count, failed: count })),
});

const openAi: BatchApi = {
  name: 'openai',
  mostRows: 50_000,
  mostBytes: 200_000_000,
  extension: 'jsonl',
  frame: ['', '\n', '\n'],
  line: ({ id, path, body }) => `{"custom_id":"${id}","method":"POST","url":"/v1/${path}","body":${body}}`,
  async submit(endpoint, { content, path }) {
    const form = new FormData();
    form.set('purpose', 'batch');
    form.set('file', content, 'skillpeel.jsonl');
    const input_file_id = await create(endpoint, 'files', form);
    const batch = { input_file_id, endpoint: `/v1/${path}`, completion_window: '24h' };
    return create(endpoint, 'batches', asJson(JSON.stringify(batch)));
  },
  async poll(endpoint, id, signal) {
    const json = await sendJson(endpoint, `batches/${encodeURIComponent(id)}`, signal);
    const { status, errors, request_counts: counts, ...batch } = checked(openAiBatch, endpoint, json);
    const files = [batch.output_file_id, batch.error_file_id].flatMap((file) =>
      file ? at(endpoint, `files/${encodeURIComponent(file)}/content`) : [],
    );
    return {
      done: counts ? counts.completed + counts.failed : 0,
      files: ['completed', 'expired', 'cancelled', 'failed'].includes(status) ? files : null,
      cancelled: status === 'cancelled',
      ...(status === 'failed' && {
        failure: httpFailure(endpoint, 400, JSON.stringify(errors?.data?.[0] ?? { message: status })),
      }),
    };
  },
};

const anthropicBatch = z.object({
  processing_status: z.string(),
  results_url: z.nullish(z.string()),
  cancel_initiated_at: z.nullish(z.string()),
  request_counts: z.nullish(z.object({ succeeded: count, errored: count, canceled: count, expired: count })),
});

const anthropic: BatchApi = {
  name: 'anthropic',
  mostRows: 100_000,
  mostBytes: 256_000_000,
  extension: 'json',
  frame: ['{"requests":[\n', ',\n', '\n]}\n'],
  line: ({ id, body }) => `{"custom_id":"${id}","params":${body}}`,
  submit: (endpoint, { content }) => create(endpoint, 'messages/batches', asJson(content)),
  async poll(endpoint, id, signal) {
    const path = `messages/batches/${encodeURIComponent(id)}`;
    const batch = checked(anthropicBatch, endpoint, await sendJson(endpoint, path, signal));
    // Behind a gateway, `results_url` names Anthropic itself, where this key must not go.
    const given = batch.results_url?.startsWith(`${new URL(endpoint.address).origin}/`) && batch.results_url;
    return {
      done: Object.values(batch.request_counts ?? {}).reduce((sum, rows) => sum + rows, 0),
      files: batch.processing_status === 'ended' ? [given || at(endpoint, `${path}/results`)] : null,
      cancelled: !!batch.cancel_initiated_at,
    };
  },
};

/** Several servers that speak Chat Completions have OpenAI's batch routes too. */
const BATCH_APIS: Partial<Record<Protocol, BatchApi>> = { responses: openAi, chat: openAi, anthropic };

export const batchApiOf = (model: ModelInfo): BatchApi | undefined =>
  canHandOver(model) ? BATCH_APIS[presetOf(model.provider).protocol] : undefined;

/** Give it the rows of one model. Each file is let go before the next is begun. */
export async function* batchFiles(api: BatchApi, rows: AsyncIterable<Row>): AsyncGenerator<BatchFile> {
  const [before, between, after] = api.frame;
  const encoder = new TextEncoder();
  let [pieces, cells, size, path]: [BlobPart[], string[], number, string] = [[], [], 0, ''];
  const file = (): BatchFile => ({ content: new Blob([before, ...pieces.slice(1), after]), path, cells });
  for await (const row of rows) {
    const line = encoder.encode(api.line(row));
    const isFull =
      cells.length === api.mostRows || before.length + size + line.length + after.length > api.mostBytes;
    if (isFull && cells.length > 0) {
      yield file();
      [pieces, cells, size] = [[], [], 0];
    }
    pieces.push(between, line);
    cells.push(row.job.id);
    [size, path] = [size + line.length + between.length, row.path];
  }
  if (cells.length > 0) yield file();
}
