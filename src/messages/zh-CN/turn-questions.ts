import { messages } from '../messages.ts';

export default messages({
  script:
    '模型请求运行 <b>{skill}</b> 的 <link>{file}</link> <code>{args}</code>。脚本在沙箱里运行，接触不到网络、存储和密钥。',
  allowedTools: '技能里写了 <code>allowed-tools: {tools}</code>。但在这里，只有你能批准运行脚本。',
  once: '运行脚本',
  always: '本次对话内始终允许此技能',
  refuse: '拒绝',
  full: '<b>上下文窗口满了。</b>下一次请求约需 {tokens, number} 个词元，窗口是 {window, number}。要舍弃什么？',
  drop: '丢掉最早的几轮',
  summarise: '压缩成摘要',
  carry: '带着结论开新对话',
  stop: '到此为止',
  needsWriter: '摘要和结论要由语言模型来写。',
});
