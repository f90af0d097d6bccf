import { messages } from '../messages.ts';

export default messages({
  standard: '规范字段',
  extra: '仅部分智能体支持',
  suggest: '提示可用的值',
  help: {
    name: '必填。与文件夹名相同，最多 64 个小写字母、数字和连字符。每次请求都会发送。',
    description: '必填。技能做什么、什么时候用，最多 1,024 个字符。每次请求都会发送，模型只凭它选技能。',
    license: '许可证的名称，或许可证文件的文件名。不在名片里。',
    compatibility: '技能运行所需的条件，比如某个软件包或网络，最多 500 个字符。不在名片里。',
    metadata: '自定义的键和值，比如版本或作者。不在名片里。',
    'allowed-tools': '技能加载期间无需询问即可运行的工具。只是放行这些工具，并不禁止其他工具。',
    when_to_use: '补充说明什么时候选这个技能。Claude Code 会把它加进名片，其他智能体不会发送。',
    'argument-hint': '显示在命令菜单中“/技能名”的后面，比如 "[file]"。含方括号时要加引号。',
    arguments: '给“/技能名”后面的参数起的名字。',
    'disable-model-invocation':
      '为 true 时，名片不进技能目录，只能用“/技能名”加载。Codex 和 Gemini CLI 会忽略它。',
    'user-invocable': '为 false 时，不提供“/技能名”命令。名片照常发送。',
    'disallowed-tools': '技能生效期间，智能体不能使用的工具。',
    model: '技能生效期间使用的模型。',
    effort: '技能生效期间，模型的推理强度。',
    context: '为 fork 时，正文在全新的上下文里运行，只把结果带回来。',
    agent: '运行这个技能的子智能体的类型。',
    background: '子智能体是否在后台运行。',
    hooks: '技能生效期间，智能体在特定时机执行的命令。',
    paths: '限定技能适用范围的文件匹配模式。',
    shell: '执行技能中命令的 shell。',
  },
});
