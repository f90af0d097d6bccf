import { messages } from '../messages.ts';

export default messages({
  image: '[图片：{text}]',
});
