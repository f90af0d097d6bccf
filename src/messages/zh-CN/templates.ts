import { messages } from '../messages.ts';

export default messages({
  description: '完成一件具体的事（在这里写明）。当用户提出这类请求时使用。不用于最容易混淆的另一件事。',
  plain: {
    title: '只有正文',
    hint: '一张名片加一段正文。多数技能这样就够了。',
    body: '## 步骤\n\n1. 写明第一步做什么。\n2. 写明结果应该是什么样子。\n\n## 示例\n\n给出一个简短的请求，以及一份好的回答。',
  },
  reference: {
    title: '带关联文件',
    hint: '细节放在文件里，不读就不占词元。',
    body: '## 步骤\n\n1. 写明每次都要做什么。\n2. 只在遇到少见情况时，才阅读 [{path}]({path})。',
    file: '# 少见情况\n\n把多数请求用不到的内容写在这里。\n',
  },
  script: {
    title: '带脚本',
    hint: '只有脚本的输出会进入上下文。',
    body: '## 步骤\n\n1. 运行 `{path}`，把各个数字作为参数传入。\n2. 报告它输出的结果，不要自己求和。',
  },
});
