import { messages } from '../messages.ts';

export default messages({
  empty: '请输入服务器地址，例如 http://localhost:9931/v1。',
  notOne: '这不是有效的地址。地址形如 http://localhost:9931/v1。',
  scheme: '地址必须以 http:// 或 https:// 开头。',
  holdsSecret: '地址里不能带密码或“?”参数。密钥请单独提供。',
  badKey: '密钥里有不该出现的字符，请重新复制。',
});
