// A promptfoo provider that sends each request exactly as Skillpeel would, and keeps the reply for it to read.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The tool calls anywhere in a reply. Each protocol has its own word for the arguments. */
function callsIn(json) {
  if (typeof json !== 'object' || json === null) return [];
  const input = json.arguments ?? json.input ?? json.args;
  if (typeof json.name !== 'string' || input === undefined) return Object.values(json).flatMap(callsIn);
  return [{ tool: json.name, input: typeof input === 'string' ? parsed(input) : input }];
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const loads = ({ tool, input }, { call }) =>
  tool === call.tool && Object.entries(call.input).every(([key, value]) => input?.[key] === value);

export default class Skillpeel {
  constructor({ config }) {
    this.requests = JSON.parse(readFileSync(join(config.basePath ?? '.', 'requests.json'), 'utf8'));
  }

  id() {
    return `skillpeel:${this.requests.model}`;
  }

  async callApi(_prompt, { vars }, { abortSignal } = {}) {
    const { SKILLPEEL_ADDRESS: address = '', SKILLPEEL_KEY: key = '' } = process.env;
    if (!URL.canParse(address))
      return { error: 'Set SKILLPEEL_ADDRESS to the base address of the model’s API.' };
    const { headers, frames, rows } = this.requests;
    const [frame, prompt] = rows[vars.row];
    const { path, pieces, offers } = frames[frame];
    const response = await fetch(`${address.replace(/\/+$/, '')}/${path}`, {
      method: 'POST',
      headers: headers
        .filter(([, value]) => key || !value.includes('$KEY'))
        .map(([name, value]) => [name, value.replace('$KEY', () => key)]),
      body: pieces.join(JSON.stringify(prompt).slice(1, -1)),
      redirect: 'error',
      signal: abortSignal,
    });
    const { ok, status } = response;
    const text = await response.text();
    // A refusal may quote the key or the host, and results get passed around.
    const secrets = ok ? [] : [key, new URL(address).hostname].filter(({ length }) => length > 2);
    const body = secrets.reduce((said, secret) => said.replaceAll(secret, '[hidden]'), text);
    const returned = { status, body };
    if (!ok) return { error: `${status} ${body}`, metadata: { returned, http: { status } } };

    const calls = callsIn(parsed(body));
    const skillCalls = offers
      .filter((offer) => calls.some((call) => loads(call, offer)))
      .map(({ name }) => ({ name }));
    const output = skillCalls.map(({ name }) => name).join(', ') || '(no skill)';
    return { output, metadata: { returned, skillCalls } };
  }
}
