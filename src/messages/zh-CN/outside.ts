import { messages } from '../messages.ts';

export default messages({
  refusal: {
    empty: '{file} 是空的。请确认运行已结束，再重新保存结果。',
    requests: '{file} 里是请求。请先运行它，再选择结果文件。',
    'not-results':
      '{file} 里没有结果，或者文件不完整。请选择 promptfoo 生成的 JSON，或批量请求的 JSON Lines。',
  },
  tooLarge: '{file} 超过了 {megabytes, number} MB 的上限。请把结果存为 JSON Lines，并拆成多个文件。',
  taken: {
    answered: '读到 {count, number} 个回答。',
    unfinished: '有 {count, number} 次测试中，模型先调用了别的工具。请再导出一次，进行第二轮。',
    failed: '{count, number} 次请求失败。第一次的原因：{failure}',
    repeated: '跳过了之前读过的 {count, number} 行。',
    foreign: '跳过了 {count, number} 行，它们对应别的提示词、名片、设置或模型。',
    unread: '有 {count, number} 行无法读取。文件可能不完整。',
  },
  handIn: {
    openai:
      '在服务商的控制台中，用每个文件各创建一个批次，端点选 /v1/{path}。结束后下载输出文件，以及错误文件（如有）。',
    anthropic: '用这条命令提交每个文件。批次结束后，从 Claude Console 下载结果。',
  },
  readme: `# 供 promptfoo 运行的 Skillpeel 触发测试

在本文件夹中运行下面任意一条命令，再把结果文件交给 Skillpeel：在页面中点“在别处运行”，或用 \`skillpeel trials … --import FILE\`。
如果某条命令的配置文件不在本文件夹中，说明它不适用于这次测试。

\`\`\`sh
npm install
export PROMPTFOO_DISABLE_TELEMETRY=1 PROMPTFOO_DISABLE_UPDATE=1

# 测试所用的模型。填基础地址，大多以 /v1 结尾。结果写入 results.json。
SKILLPEEL_ADDRESS=… SKILLPEEL_KEY=… npx promptfoo eval

# 真实的 Claude Code，使用 ANTHROPIC_API_KEY 或它自己的登录。结果写入 claude-code-results.json。
npx promptfoo eval -c claude-code.yaml

# 真实的 Codex，使用 OPENAI_API_KEY 或它自己的登录。结果写入 codex-results.json。
npx promptfoo eval -c codex.yaml
\`\`\`

智能体看到的是每个技能的名称和描述，正文则换成了让它停下的指令。它们还能看到本文件夹所在仓库的技能，Codex 还能看到你的个人技能。
`,
});
