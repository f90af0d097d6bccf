import m from '#messages/secrets';

export interface Secret {
  id: keyof typeof m.kinds;
  /** Its name for people, such as "an Anthropic key". */
  kind: string;
  /** Offsets into the text. */
  start: number;
  end: number;
}

/** Each issuer's published prefix. The first pattern to match a place names it. */
const KINDS: [id: Secret['id'], pattern: RegExp][] = [
  ['anthropic', /\bsk-ant-[\w-]{20,}/g],
  ['openRouter', /\bsk-or-[\w-]{20,}/g],
  ['api', /(?<![\w-])sk-(?=[\w-]{0,200}\d)[\w-]{20,}/g],
  ['google', /\bAIza[\w-]{35}/g],
  ['aws', /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g],
  ['gitHub', /\b(?:gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{40,})/g],
  ['gitLab', /\bglpat-[\w-]{20,}/g],
  ['slack', /\bxox[abeprs]-\d[A-Za-z\d-]{15,}/g],
  ['stripe', /\b[rs]k_live_[A-Za-z\d]{20,}/g],
  ['huggingFace', /\bhf_[A-Za-z\d]{30,}/g],
  ['npm', /\bnpm_[A-Za-z\d]{36}\b/g],
  ['privateKey', /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?=(?:\s|\\n){1,20}[A-Za-z\d+/]{20})/g],
  [
    'password',
    /(?:api[_-]?key|secret(?:[_-]?(?:access[_-]?)?key)?|token|password|bearer|密钥|密码|令牌)["']?[ :=：]{1,4}["']?(?<value>(?=[\w+/-]{0,80}\d)(?=[\w+/-]{0,80}[a-z])[\w+/-]{24,})(?![\w+/.(-])/gi,
  ],
];

const STAND_IN = /example|your|xxxx|placeholder|dummy|redacted|changeme|(.)\1{7}/i;
/** Words joined by hyphens or underscores: a name, not a random string. */
const WORDS = /^(?:(?:[A-Za-z]{1,12}\d{0,4}|\d{1,4})[-_/]){3,}[A-Za-z]{0,12}\d{0,4}$/;

/** What looks like a real key, token or password, in order. Obvious stand-ins are passed over. */
export function findSecrets(text: string): Secret[] {
  const byEnd = new Map<number, Secret>();
  for (const [id, pattern] of KINDS) {
    for (const match of text.matchAll(pattern)) {
      const value = match.groups?.value ?? match[0];
      const end = match.index + match[0].length;
      if (!byEnd.has(end) && !STAND_IN.test(value) && !WORDS.test(value))
        byEnd.set(end, { id, kind: m.kinds[id](), start: end - value.length, end });
    }
  }
  return [...byEnd.values()].sort((a, b) => a.start - b.start);
}
