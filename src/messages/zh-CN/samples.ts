import { messages } from '../messages.ts';

export default messages({
  name: '办公技能',
  noSamples: '示例下载失败（HTTP {status}）。',
  noRecordings: '实录下载失败（HTTP {status}）。',
  noRun: '这个网站里没有可播放的实录。',
});
