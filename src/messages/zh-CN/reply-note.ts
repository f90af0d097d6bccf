import { messages } from '../messages.ts';

export default messages({
  constrained:
    '这个模型不支持工具调用，所以没有发送工具，而是让它选一个技能名称或“none”。它不能读文件，也不能运行脚本。',
  none: '它在一次额外的请求中选了“none”。',
  noneCounted: '它在一次额外的请求（{tokens, number} 个词元）中选了“none”。',
  loaded: '它在一次额外的请求中选了已加载的 {name}。',
  loadedCounted: '它在一次额外的请求（{tokens, number} 个词元）中选了已加载的 {name}。',
  readFew: '服务器报告只读了 {read, number} 个词元，远少于发送的数量。',
  readOf: '发送了约 {sent, number} 个词元，服务器报告只读了 {read, number} 个。',
  cut: '它很可能为了放进窗口而截断了请求，请调大它的上下文长度。',
});
