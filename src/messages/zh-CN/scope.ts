import { messages } from '../messages.ts';

export default messages({
  personal: '个人',
  project: '项目',
  plugin: '插件',
});
