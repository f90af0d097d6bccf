import m from '#messages/hand-overs';
import type { HandOver } from '../agent/hand-overs';
import { series } from '../messages/format';

export function handOverText({ writer, readers }: HandOver): string {
  const who = (name: string | null): string => name ?? m.model();
  if (readers.length === 0) return m.written({ writer: who(writer) });
  return m.read({ writer: who(writer), readers: series(readers.map(who)) });
}
