import { expect, test } from 'vitest';
import { modelName } from './author';

test.each([
  ['SmolLM3-3B-Q4_K_M.gguf', 'SmolLM3-3B'],
  ['smollm2-360m-instruct-q8_0', 'smollm2-360m-instruct'],
  ['unsloth/Qwen3-8B-GGUF:UD-IQ2_XXS', 'unsloth/Qwen3-8B'],
  ['Meta-Llama-3-8B.BF16.gguf', 'Meta-Llama-3-8B'],
  ['qwen3:8b-fp16', 'qwen3:8b'],
  ['gpt-4.1-mini', 'gpt-4.1-mini'],
  ['q4_0.gguf', 'q4_0'],
])('%s is called %s', (id, name) => expect(modelName(id)).toBe(name));
