import { messages } from '../messages.ts';

export default messages({
  name: '办公技能',
  noSamples: '示例下载失败（HTTP {status}）。',
  noRecordings: '录制下载失败（HTTP {status}）。',
  noRun: '这个网站没有录制的运行。',
});
