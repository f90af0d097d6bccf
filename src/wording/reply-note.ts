import type { ReplyNote } from '../models/model';

const count = (figure: number): string => figure.toLocaleString('en');

const CONSTRAINED =
  'This model has no tool calls, so no tools were sent. It was asked to choose one skill’s name or “none”, and cannot read files or run scripts.';

function extraRequest(chose: string | null, tokens: number | null): string {
  if (chose === null) {
    return tokens === null
      ? 'It chose “none” in an extra request.'
      : `It chose “none” in an extra request of ${count(tokens)} tokens.`;
  }
  return tokens === null
    ? `It chose ${chose}, already loaded, in an extra request.`
    : `It chose ${chose}, already loaded, in an extra request of ${count(tokens)} tokens.`;
}

export function describeNote(note: ReplyNote): string {
  switch (note.kind) {
    case 'constrained-choice':
      return note.extra ? `${CONSTRAINED} ${extraRequest(note.extra.chose, note.extra.tokens)}` : CONSTRAINED;
    case 'truncated': {
      const reading =
        note.sent === undefined
          ? `The server reports reading ${count(note.read)} tokens, far fewer than were sent.`
          : `The server reports reading ${count(note.read)} tokens of about ${count(note.sent)} that were sent.`;
      return `${reading} It has probably cut the request to fit its window: raise its context length.`;
    }
    case 'quoted':
      return note.said;
  }
}
