import { messages } from '../messages.ts';

export default messages({
  forms: {
    segments: '片段',
    json: '原始 JSON',
    growth: '增长',
  },
  request: '请求',
  preview: '预览：尚未发送',
  option: '第 {at, number}/{of, number} 次请求 · {exact, select, true {} other {约 }}{count, number} 个词元',
  nothingSent: '还没有发送过请求。以下内容会随第一条提示词一起发送。',
  json: {
    remote: '这是请求体，不含密钥（密钥在请求头里）。',
    local: '没有任何内容离开本页面。如果连接 Chat Completions 服务器，它会收到以下内容。',
    failed: '无法生成请求内容。',
  },
  segments: {
    counted: '用 {tokenizer} 计数',
    estimated: '本地估算',
    framing: '服务商的格式开销',
    framingAndError: '服务商的格式开销，加上估算误差',
    reported: '服务商报告的用量',
    cacheRead: '其中缓存命中',
    cacheWrite: '其中写入缓存',
  },
  growth: {
    title: '每次请求都把全部内容重发一遍',
    layers: {
      system: '系统',
      catalog: '1 技能目录',
      body: '2 正文',
      file: '3 关联文件',
      conversation: '对话',
    },
    cache: '前缀缓存可复用的部分',
    sent: '发送',
    reusable: '可复用',
    inAll: '累计',
    broken: {
      setup: '因编辑失效',
      unload: '因卸载失效',
      compaction: '因压缩失效',
      model: '换了模型',
    },
    elsewhere: '另有 {count, number} 次用于子智能体或摘要的请求，未列入此表。',
    projected: '推算到 {turns, number} 轮',
    turn: '轮',
    lines: {
      upFront: '全部预加载',
      onDemand: '按需加载',
    },
    totals: '输入词元合计：按需加载约 <b>{onDemand}</b>，全部预加载约 <b>{upFront}</b>。',
    pricedTotals:
      '输入词元合计：按需加载约 <b>{onDemand}</b>（无缓存时 {onDemandCost}），全部预加载约 <b>{upFront}</b>（无缓存时 {upFrontCost}）。',
    assumesOneBody: '这是估算：假设每轮长度和现在相当，按需加载一份平均大小的正文，且不做压缩。',
    assumesNoMore: '这是估算：假设每轮长度和现在相当，不再加载其他技能，且不做压缩。',
  },
});
