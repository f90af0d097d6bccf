import { messages } from '../messages.ts';

export default messages({
  title: '在别处运行',
  download: '1. 下载',
  batch: '批量文件',
  noBatch: '需要用 OpenAI 或 Anthropic 的模型来测试。',
  allAnswered: '所有请求都已有回答。',
  halfPrice: '半价，24 小时内完成：{forecast}。',
  folder: 'promptfoo 文件夹',
  runsRequests: '在你的电脑上运行未完成的请求。',
  runsNothing: '没有可运行的请求。',
  runsEither: '在你的电脑上运行未完成的请求，或用真实的 Claude Code、Codex 测同一批提示词。',
  runsAgents: '用真实的 Claude Code 或 Codex 测同一批提示词。',
  afterwards: '2. 运行完以后',
  read: '读取结果…',
  fills: '结果会填入这次测试，和在这里运行一样。',
  working: '处理中',
  noSecrets: '下载的文件不含密钥和地址。',
  nothingOpen: '没有未完成的请求。',
  unzip: '解压后，按其中的 README.md 操作。',
  otherTab: '另一个标签页正在运行它，请先在那里停止。',
  failed: '操作没有成功。',
});
