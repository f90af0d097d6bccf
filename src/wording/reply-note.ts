import m from '#messages/reply-note';
import { sentences } from '../messages/format';
import type { ReplyNote } from '../models/model';

function extraRequest(name: string | null, tokens: number | null): string {
  if (name === null) return tokens === null ? m.none() : m.noneCounted({ tokens });
  return tokens === null ? m.loaded({ name }) : m.loadedCounted({ name, tokens });
}

export function describeNote(note: ReplyNote): string {
  switch (note.kind) {
    case 'constrained-choice':
      return sentences(m.constrained(), note.extra && extraRequest(note.extra.chose, note.extra.tokens));
    case 'truncated': {
      const { read, sent } = note;
      return sentences(sent === undefined ? m.readFew({ read }) : m.readOf({ read, sent }), m.cut());
    }
    case 'quoted':
      return note.said;
  }
}
