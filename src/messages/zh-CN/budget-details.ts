import { messages } from '../messages.ts';

export default messages({
  agent: {
    nameWell: '名称本身就要说清技能的用途。',
    sendDescriptions: '同时发送描述',
    cut: '{agent} 截断了 {count, number} 条描述。',
    nameOnly: '有 {count, number} 个技能，{agent} 只发送名称。',
    dropped: '有 {count, number} 个技能被挤出了 {agent} 的技能目录。',
    asks: '技能目录{exact, select, true {需要} other {约需}} {asked, number} 个词元，实际发送 {sent, number} 个。',
  },
  count: {
    title: '词元是怎么数的',
    how: 'Skillpeel 在浏览器里用 {tokenizer} 计数，这是 OpenAI 近期模型的分词器。对其他模型，词元条显示的是估算值，并按服务商报告的用量校正。技能列表和编辑器始终显示 {tokenizer} 的计数。',
    ours: '用 {tokenizer} 计数',
    estimated: '按 {model} 估算',
    about: '约 {count, number}',
    remainder: '服务商的格式开销，加上估算误差',
    theirs: '服务商的计数',
    sends: '这会把上下文发给服务商的计数接口。',
    needs: '精确计数需要连接 Anthropic、OpenAI 或 Gemini，它们提供计数接口。',
    exactly: '精确计数',
  },
  segment: {
    about: {
      system: '系统提示词和工具定义随每次请求发送。',
      catalog: '第 1 层。每个技能的名称和描述随每次请求发送，模型只凭这些来挑选。',
      body: '第 2 层。技能被选中后才发送正文，此后每次请求都会再发一遍。',
      file: '第 3 层。关联文件读取后才发送。运行脚本时，只发送它的输出。',
      conversation: '之前的每条消息，都会随每次请求再发一遍。',
    },
    choose: '片段',
    counted: '{count, number} 个词元，用 {tokenizer} 计数',
    estimated: '{count, number} 个词元，用 {tokenizer} 计数；按 {model} 估算约 {estimate, number} 个',
    showTokens: '显示词元',
    edit: '编辑',
    shorten: '检查并精简',
    more: '显示更多',
  },
  tokens: {
    label: '词元',
    none: '没有文本，也就没有词元。',
    density: '平均每个词元 <b>{characters}</b> 个字符',
    raised: '右上角的数字表示这些字符占了几个词元。',
  },
});
