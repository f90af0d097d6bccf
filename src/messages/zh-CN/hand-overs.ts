import { messages } from '../messages.ts';

export default messages({
  written: '写入：{writer}。',
  read: '写入：{writer}；读取：{readers}。',
  model: '模型',
});
