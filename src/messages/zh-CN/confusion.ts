import { messages } from '../messages.ts';

export default messages({
  theft: '预期为“<b>{expected}</b>”的 {of, number} 次测试中，<b>{taker}</b> 抢走了 {count, number} 次。',
  legend: '行是预期的技能，列是实际加载的技能，数字是测试次数。点击数字可查看对应的提示词。',
  most: '共 {of, number} 个，只画出最易混淆的 {most, number} 个；导出的文件里有全部。',
  table: '谁抢了谁的提示词',
  cell: '预期：{expected}；加载：{taker}',
  cellCount: '预期：{expected}；加载：{taker}；{count, number} 次',
});
