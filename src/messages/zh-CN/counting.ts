import { messages } from '../messages.ts';

export default messages({
  stopped: '词元计数已停止。',
  noCode: '计数所需的代码没能加载。',
  basis: {
    exact: '用 {tokenizer} 计数。',
    unknown: '此模型的分词器未知，只能按 {tokenizer} 估算。',
    vocabulary: '估算值，依据是 {name} 的公开词表与 {tokenizer} 的实测对比。',
    claude: '估算值，依据是 TensorZero 对 Claude {version} 的计数；中文依据 Claude 早期公开的词表。',
    sonnet: '估算值，依据是 Anthropic 公布的“比 Claude 4.6 多 30%”；中文依据 Claude 早期公开的词表。',
    gemini: '估算值，依据是 TensorZero 对 Gemini 3.1 的计数；中文依据 Gemma 3 的词表。',
    corrected: '估算值，已按服务商对 {count, number} 次请求的计数校正。',
  },
});
