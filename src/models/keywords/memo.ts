/** Keeps what was worked out from a text, until the texts add up to this many characters. Then it starts afresh. */
const MOST_CHARACTERS = 4_000_000;

export function memo<Result>(work: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  let characters = 0;
  return (text) => {
    let result = known.get(text);
    if (result !== undefined) return result;
    if ((characters += text.length) > MOST_CHARACTERS) {
      known.clear();
      characters = text.length;
    }
    known.set(text, (result = work(text)));
    return result;
  };
}
