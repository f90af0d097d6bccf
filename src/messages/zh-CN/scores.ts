import { messages } from '../messages.ts';

export default messages({
  scored: {
    keywords: '各名片的关键词匹配得分：',
    meaning: '各名片的语义匹配得分：',
  },
  routed: {
    keywords: '路由（关键词匹配）给各名片打的分：',
    meaning: '路由（语义匹配）给各名片打的分：',
  },
  noMatch: '关键词匹配没有在任何名片里找到你用的词。',
  routedNoMatch: '路由（关键词匹配）没有在任何名片里找到你用的词。',
  meaning: '语义 {score}',
  against: '反向触发词 {word}',
});
