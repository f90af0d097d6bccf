import { messages } from '../messages.ts';

export default messages({
  headline: {
    body: {
      times: '正文让 <code>{word}</code> 的概率变为原来的 {times, number} 倍',
      raised: '正文提高了 <code>{word}</code> 的概率：{from} → {to}',
      lowered: '正文降低了 <code>{word}</code> 的概率：{from} → {to}',
      same: '正文几乎没有改变 <code>{word}</code> 的概率',
    },
    column: {
      times: '“{column}”让 <code>{word}</code> 的概率变为原来的 {times, number} 倍',
      raised: '“{column}”提高了 <code>{word}</code> 的概率：{from} → {to}',
      lowered: '“{column}”降低了 <code>{word}</code> 的概率：{from} → {to}',
      same: '“{column}”几乎没有改变 <code>{word}</code> 的概率',
    },
    bounds: '对于 <code>{word}</code>，这个模型只给出了概率上限',
  },
  guide: {
    typed: '如果回答这样开头，下一个词的概率如下。',
    body: '颜色越深，受正文的影响越大。点任意一个词，看看模型在那里还可能写什么。',
    column: '颜色越深，这个词的概率在右列里提高得越多。点任意一个词，看看那里还可能是什么。',
  },
  scoring: '正在逐词计算两边的概率…',
  progress: '已计算的词',
  partly: '目前只算了回答的一部分。',
  unscored: '还没有计算。',
  goOn: '继续计算',
  scoreFor: '计算概率 · {cost}',
  noAnswer: '“{column}”没有回答，无法计算。请重新运行对比。',
  gap: '服务器没有给出这个位置的概率。回答即将结束，或词元落在一个字的中间时，可能会这样。',
  firstWord: '第一个词',
  moral: '正文不是命令：它只改变概率，不保证结果。',
  start: '自己写的回答开头',
  startHint: '也可以自己写一个回答的开头',
  next: '看下一个词',
  back: '返回回答',
  words: '回答中的词',
  nextWord: '下一个词',
  side: {
    without: '对照列',
    with: '要计算概率的列',
  },
  column: '列',
  here: '<code>{word}</code> 在此处的概率',
  notScored: '未计算',
  everywhere: '在每一列中计算这个词',
  everywhereFor: '在每一列中计算这个词 · {cost}',
});
