export interface SuggestedModel {
  name: string;
  why: 'quickest' | 'larger' | 'newest' | 'multilingual';
  url: string;
}

const hub = (repository: string, file: string, revision = 'main'): string =>
  `https://huggingface.co/${repository}/resolve/${revision}/${file}`;

/** Each has tool calls in its template, is trained on Chinese and English, and is one file under 2 GB. Smallest first. */
export const SUGGESTED_MODELS: readonly SuggestedModel[] = [
  { name: 'Qwen3 0.6B', why: 'quickest', url: hub('Qwen/Qwen3-0.6B-GGUF', 'Qwen3-0.6B-Q8_0.gguf') },
  {
    name: 'Qwen3 1.7B',
    why: 'larger',
    url: hub('bartowski/Qwen_Qwen3-1.7B-GGUF', 'Qwen_Qwen3-1.7B-Q4_K_M.gguf'),
  },
  {
    name: 'Qwen3.5 2B',
    why: 'newest',
    url: hub('unsloth/Qwen3.5-2B-GGUF', 'Qwen3.5-2B-Q4_K_M.gguf'),
  },
];

/** A Q8_0 conversion of sentence-transformers' model (Apache-2.0, 50 languages), at a fixed revision. */
export const SUGGESTED_EMBEDDER: SuggestedModel = {
  name: 'Multilingual MiniLM',
  why: 'multilingual',
  url: hub(
    'RecMind/paraphrase-multilingual-MiniLM-L12-v2-GGUF',
    'paraphrase-multilingual-MiniLM-L12-v2-q8_0.gguf',
    '39bf6f1b606622bbf08c2bbc76392089e24625ee',
  ),
};
