import { messages } from '../messages.ts';

export default messages({
  missing: '分词器没能加载。请检查网络，然后刷新页面。',
});
