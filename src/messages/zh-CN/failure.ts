import { messages } from '../messages.ts';

const WHO = '{who, select, server {服务器} other {{name} }}';

export default messages({
  said: '对方的原话：“{said}”',
  plain: {
    key: {
      happened: `${WHO}没有接受这个密钥。`,
      next: '重新输入密钥，并确认它属于这家服务商。',
    },
    forbidden: {
      happened: `${WHO}不允许这个密钥执行此操作。`,
      next: '检查密钥的权限和地区，或者换一个密钥。',
    },
    'workspace-id': {
      happened: `${WHO}需要知道这个密钥用于它的哪个工作区。`,
      next: '在模型设置中填写工作区 ID，或者创建一个只用于单个工作区的密钥。',
    },
    'pages-barred': {
      happened: `${WHO}不允许网页使用该组织的密钥。`,
      next: '改用 skillpeel 命令、其他组织的密钥或 OpenRouter。',
    },
    'sign-in': {
      happened: `${WHO}没有完成登录。每次登录十分钟内有效，且只能用一次。`,
      next: '重新登录，或者粘贴密钥。',
    },
    credit: {
      happened: `${WHO}提示账户余额不足。`,
      next: '给账户充值，或者换一个密钥。',
    },
    'daily-quota': {
      happened: '这个模型今天的额度已用完。',
      next: '换一个模型、充值，或者明天继续。',
    },
    'no-quota': {
      happened: '这个密钥的套餐没有该模型的额度，等待也没有用。',
      next: '选择套餐内的模型，或者开通付费。',
    },
    'data-policy': {
      happened: '账户的隐私设置排除了这个模型的所有托管方。',
      next: '换一个模型，或者到 openrouter.ai/settings/privacy 修改设置。免费模型可能会用你发送的内容做训练。',
    },
    'unknown-model': {
      happened: `${WHO}没有这个模型，或者这个密钥无权使用。`,
      next: '在模型设置的列表里选一个。',
    },
    'not-found': {
      happened: `${WHO}在这个地址上没有该模型。`,
      next: '检查模型设置中的模型 ID 和地址。地址大多以 /v1 结尾。',
    },
    'web-page': {
      happened: '这个地址返回的是网页，不是模型的回复。',
      next: '检查模型设置中的地址。地址大多以 /v1 结尾。',
    },
    'not-loaded': {
      happened: '调用模型所需的代码没能加载。',
      next: '检查网络后刷新页面。你的内容已保存。',
    },
    dropped: {
      happened: '回复还没结束，连接就断了。',
      next: '再运行一次。',
    },
    'rate-limit': {
      happened: `${WHO}正在限制请求频率。`,
      next: '等一分钟再运行。',
    },
    server: {
      happened: `${WHO}过载，或者自身出了故障。`,
      next: '稍后再运行。',
    },
    'bad-request': {
      happened: `${WHO}拒绝了这个请求。`,
      next: '换一个模型。如果是在对话中，也可以新建对话，或在“模型看到的内容”里查看发送了什么。',
    },
    'over-rate': {
      happened: '光是这一次请求就超过了账户每分钟的发送上限，等待也没有用。',
      next: '停用一些技能、新建对话、换一个模型，或者提高账户的限额。',
    },
    'no-tools': {
      happened: '这个模型在这里不能调用工具，所以无法选择技能。',
      next: '选择支持工具调用的模型，或者在服务器上开启工具调用。',
    },
    'no-choice': {
      happened: '这个模型不支持工具调用，服务器也没能限定它只在技能中做选择。',
      next: '更新 llama.cpp，或者改用支持工具调用的模型。',
    },
    'no-embeddings': {
      happened: '没有收到嵌入向量，无法按语义选择。',
      next: '请选择嵌入模型，而不是对话模型。llama-server 需要加上 --embedding。',
    },
    'no-odds': {
      happened: '这个服务器不提供词元的概率（对数概率）。',
      next: '改用 llama.cpp 或浏览器内的模型，或者对比多次回答。',
    },
    'no-continuation': {
      happened: '这个服务器不能续写已经开头的回答，所以无法给回答算概率。',
      next: '改用 llama.cpp 或浏览器内的模型，或者对比多次回答。',
    },
    'cut-off': {
      happened: '回复达到输出或窗口的上限，被截断了。',
      next: '让它写短一些，或者换一个容量更大的模型。',
    },
    refused: {
      happened: '模型或它的内容过滤器拒绝回答。',
      next: '改写提示词或技能，或者换一个模型。',
    },
    empty: {
      happened: '模型的回复是空的。',
      next: '再运行一次，或者换一个更大的模型。',
    },
    'no-summary': {
      happened: '模型没有写出摘要。',
      next: '再运行一次，改选“丢掉最早的几轮”。',
    },
    'malformed-call': {
      happened: '服务商无法解析模型写出的工具调用。',
      next: '再运行一次，或者换一个更大的模型。',
    },
    'unknown-finish': {
      happened: `${WHO}结束了回复，但 Skillpeel 无法识别它给出的原因，回复可能不完整。`,
      next: '再运行一次。如果反复出现，请在模型设置中使用“检查此模型”，并反馈结果。',
    },
    engine: {
      happened: '浏览器内的模型出错了。',
      next: '再运行一次。如果仍然失败，到模型设置中重新加载模型。',
    },
    stopped: {
      happened: '你停止了这次运行。',
      next: '需要时再运行一次。',
    },
  },
  blocked: {
    happened: `${WHO}连接不上，或者浏览器拦截了请求。`,
    hosted: '检查网络、密钥，以及 VPN 或广告拦截插件。大多数模型也可以通过 OpenRouter 使用。',
    own: '确认服务器正在运行，地址和端口无误，并且允许本页面访问（CORS）。',
  },
  silent: {
    happened: '模型 {minutes, number} 分钟没有任何输出。',
    next: '再运行一次。',
  },
  embedderGone: {
    happened: '这个浏览器里已经没有该嵌入模型。',
    next: '请到模型设置中重新选择。',
  },
  cutTo: {
    happened: '服务器只读了请求中的 {tokens, number} 个词元，所以这次回复不算数。',
    next: '调大服务器的上下文长度，或者停用一些技能，然后重试。',
  },
  unsent: {
    happened: '这个请求约有 {tokens, number} 个词元，而窗口只能容纳 {window, number} 个，所以没有发送。',
    next: '新建对话、停用一些技能，或者把窗口调大。',
  },
  overflow: {
    happened: '请求超出了模型的上下文窗口。',
    inPage: '停用一些技能、新建对话，或者用更大的窗口重新加载模型。',
    remote: '停用一些技能、新建对话，或者换一个窗口更大的模型。',
  },
  tooLong: {
    reply: '回复超过 {limit, number} 个字符，已被截断。',
    argument: '一次工具调用的参数超过 {limit, number} 个字符，回复已被截断。',
    next: '让它写短一些。如果模型在不停重复，就换一个。',
  },
  requestLimit: {
    happened: '发出 {limit, number} 次请求后，模型仍在调用工具。',
    next: '换一个模型，或者在智能体设置中调高上限。',
  },
});
