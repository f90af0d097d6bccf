import { messages } from '../messages.ts';

export default messages({
  matcher: '关键词匹配',
  scriptedAnswer: '预设示例：事先写好的文本，不是模型的回答',
  scripted: '预设示例（英文，未翻译），并非模型所写。',
  recorded:
    '{by, select, shared {由分享者录制于 {day}} sample {英文实录，未翻译。录制于 {day}} other {录制于 {day}}}。',
  recordedWith:
    '{by, select, shared {由分享者录制于 {day}} sample {英文实录，未翻译。录制于 {day}} other {录制于 {day}}}（{model}）。',
});
