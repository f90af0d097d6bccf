// A runner's results file, whichever of the three wrote it, to replies by row id.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import * as z from 'zod/mini';
import type { Returned } from '../../models/remote/unsent';
import type { Replies } from './rows';

/** Near the longest string that a JavaScript engine can hold. */
const LARGEST_RESULTS = 500_000_000;

export type ResultsRefusal =
  { kind: 'empty' | 'requests' | 'not-results' } | { kind: 'too-large'; limit: number };

/** What a real agent did with one cell's prompt. */
export interface AgentRun {
  /** promptfoo's id of the provider. */
  provider: string;
  cell: string;
  /** The names of the skills' folders. */
  picks: string[];
  answer: string;
  /** Why it has no result, in promptfoo's words. */
  error: string | null;
}

export interface Results {
  replies: Replies;
  agentRuns: AgentRun[];
  /** Rows that are none of these, such as the last of a download that was cut short. */
  unread: number;
}

const present = z.unknown().check(z.refine((value) => value !== undefined));

const openAiRow = z.object({
  custom_id: z.string(),
  response: z.nullish(z.object({ status_code: z.number(), body: present })),
  error: z.nullish(z.looseObject({ code: z.nullish(z.string()) })),
});

const anthropicRow = z.object({
  custom_id: z.string(),
  result: z.object({
    type: z.enum(['succeeded', 'errored', 'canceled', 'expired']),
    message: z.optional(z.unknown()),
    error: z.optional(z.unknown()),
  }),
});

const promptfooRow = z.object({
  vars: z.object({ row: z.string() }),
  provider: z.object({ id: z.string() }),
  error: z.nullish(z.string()),
  /** 1 for an assertion, 2 for an error. */
  failureReason: z.optional(z.number()),
  response: z.nullish(
    z.object({
      output: z.catch(z.string(), ''),
      metadata: z.optional(
        z.object({
          returned: z.optional(z.object({ status: z.number(), body: z.string() })),
          skillCalls: z.optional(z.array(z.object({ name: z.string(), is_error: z.nullish(z.boolean()) }))),
        }),
      ),
    }),
  ),
});

const TIMED_OUT = 408;
const returned = (status: number, body: unknown): Returned => ({ status, body: JSON.stringify(body ?? {}) });

/** Anthropic gives a row's error a type and no status. Those that are left out are told by their words. */
const ANTHROPIC_STATUS: Record<string, number> = {
  invalid_request_error: 400,
  billing_error: 402,
  permission_error: 403,
  not_found_error: 404,
  request_too_large: 413,
};

function fromAnthropic({ type, message, error }: z.infer<typeof anthropicRow>['result']): Returned | null {
  if (type === 'canceled') return null;
  if (type === 'succeeded') return returned(200, message);
  if (type === 'expired') return returned(TIMED_OUT, { message: type });
  return returned(ANTHROPIC_STATUS[Object(Object(error).error ?? error).type] ?? 500, error);
}

function fromOpenAi({ response, error }: z.infer<typeof openAiRow>): Returned | null {
  if (response) return returned(response.status_code, response.body);
  return error?.code === 'batch_cancelled' ? null : returned(TIMED_OUT, { error });
}

/** False when the row is not a result. */
function addRow({ replies, agentRuns }: Results, row: unknown): boolean {
  const keep = (id: string, reply: Returned | null, batch: boolean): true => {
    // A row may have failed in one file and been answered in the next, and files come in any order.
    const held = replies.get(id);
    if (held?.status !== 200) replies.set(id, reply && { ...reply, batch });
    else if (reply?.status === 200 && reply.body !== held.body)
      (held.others ??= []).push({ ...reply, batch });
    return true;
  };
  const fields = Object(row);
  if ('result' in fields) {
    const { data } = anthropicRow.safeParse(row);
    return !!data && keep(data.custom_id, fromAnthropic(data.result), true);
  }
  if ('custom_id' in fields) {
    const { data } = openAiRow.safeParse(row);
    return !!(data?.response ?? data?.error) && keep(data.custom_id, fromOpenAi(data), true);
  }
  const { data } = promptfooRow.safeParse(row);
  if (!data) return false;
  const { vars, provider, response, failureReason, error } = data;
  if (provider.id.startsWith('skillpeel:')) {
    return keep(vars.row, response?.metadata?.returned ?? returned(500, { message: error }), false);
  }
  const calls = response?.metadata?.skillCalls ?? [];
  const picks = calls.filter(({ is_error }) => !is_error).map(({ name }) => name);
  const failed = failureReason === 2 && picks.length === 0;
  const answer = response?.output ?? '';
  agentRuns.push({
    provider: provider.id,
    cell: vars.row,
    picks,
    answer,
    error: failed ? (error ?? '') : null,
  });
  return true;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** JSON Lines, or one document: promptfoo's own, or a list of rows. */
function rowsIn(text: string): unknown[] {
  const whole = parsed(text);
  if (whole === undefined) return text.split(/[\r\n]/).flatMap((line) => (line.trim() ? [parsed(line)] : []));
  return [Object(whole).results?.results ?? whole].flat();
}

export const noResults = (): Results => ({ replies: new Map(), agentRuns: [], unread: 0 });

/** Adds a file's rows to `results`, or says why it is no file of results. */
export function addResults(results: Results, text: string): ResultsRefusal | null {
  const rows = rowsIn(text);
  if (rows.length === 0) return { kind: 'empty' };
  const unread = rows.filter((row) => !addRow(results, row)).length;
  if (unread < rows.length) {
    results.unread += unread;
    return null;
  }
  const { requests, body, frames } = Object(rows[0]);
  return { kind: (requests ?? body ?? frames) ? 'requests' : 'not-results' };
}

/** A byte order mark decides its encoding: Windows PowerShell's `>` saves UTF-16. */
export async function addResultsFile(results: Results, file: Blob): Promise<ResultsRefusal | null> {
  if (file.size > LARGEST_RESULTS) return { kind: 'too-large', limit: LARGEST_RESULTS };
  return addResults(results, legacyHookDecode(new Uint8Array(await file.arrayBuffer()), 'utf-8'));
}
