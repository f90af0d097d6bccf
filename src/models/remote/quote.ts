// A provider's words are saved and shared with a run, so whatever names the user is taken out.
import type { Endpoint } from './endpoint';

const HIDDEN = '[hidden]';
const LONGEST_QUOTE = 300;
/** Ids of organizations, projects, workspaces, users and keys, as OpenAI, Anthropic, Groq, Kimi and Google write them. */
const ACCOUNT_ID =
  /\b(?:(?:org|proj|wrkspc|ak)[-_]\w+|user[-_](?=[a-z]*\d)\w{8,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?<=project(?:s\/|_number:| ))\d{6,})/gi;

export const withoutAccountIds = (text: string): string => text.replace(ACCOUNT_ID, HIDDEN);

function wordsIn(body: string): string {
  try {
    const json = JSON.parse(body);
    const error = (json[0] ?? json).error ?? json;
    return (
      [error.metadata?.raw, error.message, error.detail, error].find((v) => typeof v === 'string') ?? body
    );
  } catch {
    // It is plain text, or a proxy's error page.
    return body.trimStart().startsWith('<') ? '' : body;
  }
}

export function quote({ key, address, workspaceId = '' }: Endpoint, body: string): string {
  const { host, hostname } = new URL(address);
  const secrets = [key, encodeURIComponent(key), workspaceId, host, hostname].filter(
    ({ length }) => length > 2,
  );
  // The patterns see a little more than is kept, so that an id is not cut in two before it is found.
  const start = secrets
    .reduce((text, secret) => text.replaceAll(secret, HIDDEN), wordsIn(body))
    .slice(0, 2 * LONGEST_QUOTE);
  // Providers quote a key's two ends around a row of stars.
  return withoutAccountIds(start.replace(/[\w-]*\*{3,}[\w-]*/g, HIDDEN))
    .slice(0, LONGEST_QUOTE)
    .trim();
}
