import { messages } from '../messages.ts';

export default messages({
  label: '模型：',
  choose: '选择模型',
  enterKey: '重新输入密钥后才能使用 {id}',
  keyNeeded: '需要密钥',
  keywords: '关键词匹配',
  meaning: '语义匹配',
});
