import { messages } from '../messages.ts';

export default messages({
  nothingNew: '无需发送新请求',
  requests: '{count, number} 次请求',
  aboutTokens: '约 {amount} 词元',
  aboutCost: '约 {amount}',
  priceUnknown: '价格未知',
  free: '免费',
  afresh: '全部重问',
  aboutAfresh: '重新发送所有请求，得到新的回答。已有的回答仍会保留。',
  overCap: '估算费用超过了上限，运行可能提前停止。',
  costing: '正在估算费用…',
  cap: {
    dollars: '费用上限（美元）',
    tokens: '用量上限（词元）',
  },
  badCap: {
    dollars: '请输入大于 0 的金额，例如 2.50。',
    tokens: '请输入整数的词元数，例如 500k。',
  },
});
