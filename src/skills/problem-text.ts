// Apart from the reader, which the first screen's worker loads with no messages.
import m from '#messages/frontmatter';
import type { Problem } from './problem';

export const problemText = ({ fault, field = '', text = '', cause = 'other' }: Problem): string =>
  m.fault[fault]({ key: field, text, cause });

export const fixTitle = ({ kind }: NonNullable<Problem['fix']>, key = ''): string => m.fix[kind]({ key });
