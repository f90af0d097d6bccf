import { messages } from '../messages.ts';

export default messages({
  scored: {
    keywords: '关键词匹配给各名片的得分：',
    meaning: '语义匹配给各名片的得分：',
  },
  routed: {
    keywords: '路由（关键词匹配）给各名片的得分：',
    meaning: '路由（语义匹配）给各名片的得分：',
  },
  noMatch: '关键词匹配没有在任何名片里找到你用的词。',
  routedNoMatch: '路由（关键词匹配）没有在任何名片里找到你用的词。',
  meaning: '语义 {score}',
  against: '反向触发词 {word}',
});
