import { createServer, STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { anthropic } from './model-server/anthropic';
import { chat } from './model-server/chat';
import { gemini } from './model-server/gemini';
import type { Answer, FullAnswer, Protocol, SeenRequest, Wire } from './model-server/protocol';
import { responses } from './model-server/responses';
import { WHOLE } from './model-server/whole';

export type { Answer, SeenRequest };

export interface ServerOptions {
  /** When set, any other key is refused. */
  key?: string;
  /** Other routes by the end of their path, such as `/models`. Each gives JSON, a status, or `{ status, message }`. */
  routes?: Record<string, (request: { url: URL; body: Wire; headers: IncomingMessage['headers'] }) => Wire>;
  /** False stands for a server that does not allow pages to call it. */
  cors?: boolean;
}

const PROTOCOLS = [chat, responses, anthropic, gemini];

function see(protocol: Protocol, body: Wire, { url = '', headers }: IncomingMessage): SeenRequest {
  const read = protocol.read(body, url);
  const texts = [
    read.system,
    ...read.tools.map((tool) => tool.description),
    ...read.messages.map((m) => m.text),
  ];
  return {
    ...read,
    protocol: protocol.name,
    last: read.messages.at(-1)!,
    prompt: read.messages.findLast((message) => message.role === 'user')?.text ?? '',
    text: texts.join('\n\n'),
    body,
    headers,
  };
}

function complete(answer: Answer, request: SeenRequest, serial: number): FullAnswer {
  const tokens = (text: string) => Math.ceil(text.length / 4);
  const calls = (answer.calls ?? []).map((call, at) => ({
    ...call,
    id: `call_${serial}_${at}`,
    json: typeof call.input === 'string' ? call.input : JSON.stringify(call.input),
  }));
  const output = tokens((answer.text ?? '') + calls.map((call) => call.json).join(''));
  return {
    ...answer,
    calls,
    pieces: answer.text?.match(/.{1,24}/gsu) ?? [],
    usage: { input: tokens(request.text), output, cachedInput: 0, ...answer.usage },
  };
}

function asEvents(events: Wire[]): string {
  return events
    .map((event) => {
      const data = typeof event === 'string' ? event : JSON.stringify(event);
      return `${event.type ? `event: ${event.type}\n` : ''}data: ${data}\n\n`;
    })
    .join('');
}

function sendJson(response: ServerResponse, status: number, json: Wire, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(json));
}

async function sendStream(response: ServerResponse, answer: Answer, events: ReturnType<Protocol['stream']>) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  await new Promise((written) => response.write(asEvents(events.content), written));
  if (answer.hold === true) return;
  await answer.hold;
  if (answer.drop === true) response.socket?.end();
  else response.end(answer.drop ? '' : asEvents(events.finish));
}

/** A model on loopback. `url` is its base address, and `respond` decides each reply. */
export async function startModelServer(
  respond: (request: SeenRequest) => Answer | Promise<Answer>,
  { key, routes = {}, cors = true }: ServerOptions = {},
) {
  /** The model requests that were accepted, in order. */
  const requests: SeenRequest[] = [];
  /** Everything that arrived, but for preflights. */
  const traffic: { url: string; headers: IncomingMessage['headers']; body: string }[] = [];

  async function handle(incoming: IncomingMessage, response: ServerResponse) {
    const { headers, method } = incoming;
    if (cors) {
      response.setHeader('access-control-allow-origin', '*');
      response.setHeader('access-control-allow-headers', headers['access-control-request-headers'] ?? '*');
      response.setHeader('access-control-expose-headers', 'retry-after');
      response.setHeader('access-control-max-age', '600');
    }
    if (method === 'OPTIONS') return void response.writeHead(204).end();

    const url = new URL(incoming.url ?? '', 'http://127.0.0.1');
    const sent = await readText(incoming);
    traffic.push({ url: url.pathname + url.search, headers, body: sent });
    const body = sent ? JSON.parse(sent) : null;
    const protocol = PROTOCOLS.find(({ path }) => path.test(url.pathname));
    const refuse = (status: number, message = STATUS_CODES[status] ?? '', code?: string, extra = {}) =>
      sendJson(response, status, (protocol ?? chat).error(status, message, code), extra);

    const given = (protocol ? [protocol] : PROTOCOLS).map((each) => each.key(headers)).find(Boolean);
    // Real providers quote the key back, which is how one reaches an error message.
    if (key && given !== key) return refuse(401, `Incorrect API key provided: ${given}`, 'invalid_api_key');

    if (!protocol) {
      const route = Object.entries(routes).find(([end]) => url.pathname.endsWith(end));
      const result = route ? await route[1]({ url, body, headers }) : 404;
      if (typeof result === 'number') return refuse(result);
      return result.status ? refuse(result.status, result.message) : sendJson(response, 200, result);
    }
    const objection = protocol.objection(body, headers, url.pathname);
    if (objection) return refuse(400, objection, 'invalid_request_error');

    const request = see(protocol, body, incoming);
    const serial = requests.push(request);
    const answer = await respond(request);
    if (answer.raw !== undefined) {
      const type = /^\s*[{[]/.test(answer.raw) ? 'application/json' : 'text/event-stream';
      return void response
        .writeHead(answer.status ?? 200, { 'content-type': type, ...answer.headers })
        .end(answer.raw);
    }
    if (answer.status) return refuse(answer.status, answer.message, answer.code, answer.headers);
    const full = complete(answer, request, serial);
    const whole = !body.stream && WHOLE[protocol.name]?.(full, request);
    if (whole) return sendJson(response, 200, whole);
    await sendStream(response, answer, protocol.stream(full, request));
  }

  const server = createServer((incoming, response) => {
    handle(incoming, response).catch((error) => {
      if (response.headersSent) response.destroy();
      else sendJson(response, 400, chat.error(400, `The test server failed: ${error}`));
    });
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    traffic,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export type ModelServer = Awaited<ReturnType<typeof startModelServer>>;
