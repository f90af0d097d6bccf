import { messages } from '../messages.ts';

export default messages({
  stopNow: '立即停止',
  dropsReplies: '丢弃尚未返回的回复',
  keepsReplies: '已发出的请求仍会等到回复',
  answered: '已回答的请求',
  tryingAgain: '正在重试。',
  waiting: '等待别处的结果：已收到 {tried, number}/{total, number}。',
  stopped: '已停在 {tried, number}/{total, number}。',
  reached: {
    dollars: '再发一次请求，就可能超过 {amount} 的费用上限。',
    tokens: '再发一次请求，就可能超过 {amount} 词元的上限。',
  },
  leftOut: '{count, number} 次失败的请求未计入。',
  toGoOn: '继续还需：{cost}',
  recorded: '实录',
  readResults: '读取结果…',
  connect: '连接 {model} 后继续',
  raiseTo: {
    dollars: '新的上限（美元）',
    tokens: '新的上限（词元）',
  },
  raise: '调高并继续',
  runRest: '在这里运行剩余部分',
  resume: '继续',
  retry: '重试 {count, number} 个失败项',
  stopFirst: '请先停止，再删除。',
  deleted: '已删除这些结果。',
  otherTab: '另一个标签页正在运行它，结果会陆续显示在这里。',
  otherRun: '没有发送请求：这个工作区里还有一次运行没有结束，可能在另一个标签页。请等它结束后再继续。',
  crashed: '运行无法继续。已完成的部分都还在。',
});
