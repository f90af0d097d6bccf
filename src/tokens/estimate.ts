import m from '#messages/counting';
import { TOKENIZER, type Tally } from './counter';

/** How many of a model's tokens stand for one of o200k_base. */
export interface Scale {
  /** English, code and everything else that is not CJK. */
  text: number;
  cjk: number;
  /** Tool schemas, which providers rewrite in their own format. Prose inside one scales as text. */
  tool: number;
  /** False: show the figure with "about". */
  exact: boolean;
  /** One sentence for the user on where the factors come from. */
  basis: string;
}

export const EXACT: Scale = {
  text: 1,
  cjk: 1,
  tool: 1,
  exact: true,
  basis: m.basis.exact({ tokenizer: TOKENIZER }),
};

function about(text: number, cjk: number, tool: number, basis: string): Scale {
  return { text, cjk, tool, exact: false, basis };
}

function openVocabulary(name: string, text: number, cjk: number): Scale {
  return about(text, cjk, text, m.basis.vocabulary({ name, tokenizer: TOKENIZER }));
}

const UNKNOWN = about(1, 1, 1, m.basis.unknown({ tokenizer: TOKENIZER }));

// The first match wins. TensorZero gives tool definitions only as a range, 1.8 to 2.65, which is spread here
// in the order of the English factors. It has no Chinese: that comes from the nearest open vocabulary.
const FAMILIES: [id: RegExp, scale: Scale][] = [
  [/^(chat)?gpt-?(4o|4\.[15]|5|oss)(?!\d)|^o[134](?![a-z\d])/, EXACT],
  [
    /claude-(instant|[23]|[a-z]+-4([.-][0-6])?(?![.-]?\d(?!\d{7}))|4([.-][0-6])?-[a-z])/,
    about(1.17, 1.26, 2, m.basis.claude({ version: '4.6' })),
  ],
  [/claude-sonnet-5/, about(1.52, 1.26, 2.6, m.basis.sonnet())],
  [/claude/, about(1.57, 1.26, 2.65, m.basis.claude({ version: '4.7' }))],
  [/gemini/, about(1.06, 0.9, 1.8, m.basis.gemini())],
  [/qwen|qwq/, openVocabulary('Qwen3', 0.99, 0.92)],
  [/(?<![a-z])llama/, openVocabulary('Llama 3.1', 0.99, 1.05)],
  [/deepseek/, openVocabulary('DeepSeek V3', 1.09, 0.83)],
  [/gemma/, openVocabulary('Gemma 3', 1.1, 0.9)],
];

/** Takes an id as any provider writes it: `gpt-5`, `anthropic/claude-sonnet-4.6`, `qwen3:8b`. */
export function scaleFor(modelId: string): Scale {
  const name = modelId
    .trim()
    .toLowerCase()
    .replace(/^.*\/|^ft:/, '');
  return FAMILIES.find(([id]) => id.test(name))?.[1] ?? UNKNOWN;
}

/** Whole tokens, so that a total made by adding segments is the sum of what they show. */
export function estimate({ tokens, cjk }: Tally, scale: Scale, kind: 'text' | 'tool'): number {
  return Math.round((tokens - cjk) * scale[kind] + cjk * scale.cjk);
}
