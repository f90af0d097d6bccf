import { messages } from '../messages.ts';

export default messages({
  title: '运行 {path}',
  arguments: '参数',
  none: '无',
  attach: '添加附件',
  canRead: '脚本可以读取 <code>{files}</code>',
  about:
    '脚本在本浏览器里运行，用的是技能文件的副本，不需要模型。它接触不到网络、存储和密钥，超过 {seconds, number} 秒会被终止。',
  run: '运行',
  stage: {
    python: '正在启动 Python…',
    starting: '正在启动…',
    running: '正在运行…',
  },
  status: {
    ok: '已完成',
    failed: '失败',
    'timed-out': '超时',
    'not-available': '无法运行',
    stopped: '已停止',
  },
  tokens:
    '模型只会收到 <b>{sent, number} 个词元</b>。脚本和它读取的内容（<b>{keptOut, number}</b> 个词元）不进入上下文。',
  told: '以下是模型会收到的原文。',
  uncounted: '无法计算词元数。',
  silent: '脚本没有输出。',
  bytes: '{count, number} 字节',
  download: '下载 {path}',
});
