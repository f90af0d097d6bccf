/** Each axis is one subject, in either language. */
const SUBJECTS = [/invoice|bill|发票/i, /recipe|cook|菜/i, /refund|退款/i, /weather|天气/i];
const OTHER_AXES = 64;

/** A stand-in for an embedding model. A text about none of its subjects gets an axis by its length. */
export function toyVector(text: string, offset = 0): number[] {
  const subjects = SUBJECTS.map((subject) => Number(subject.test(text)));
  const other = subjects.includes(1) ? -1 : text.length % OTHER_AXES;
  return [offset, ...subjects, ...Array.from({ length: OTHER_AXES }, (_, axis) => Number(axis === other))];
}
