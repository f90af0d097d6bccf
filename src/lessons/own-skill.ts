import m from '#messages/learn';
import type { Finding } from '../lint/finding';
import type { Skill } from '../skills/skill';
import { TEMPLATES } from '../skills/templates';

const isPlaceholder = (text: string | null): boolean =>
  !text || TEMPLATES.some(({ files }) => files['SKILL.md']?.includes(text));

/** What the learner must still do before a skill is valid and their own. Null when it is. */
export function leftToDo({ description, body }: Skill, findings: readonly Finding[]): string | null {
  const fault = findings.find(({ severity }) => severity !== 'hint');
  if (fault) return fault.message;
  if (isPlaceholder(description)) return m.task.noDescription();
  return isPlaceholder(body) ? m.task.noBody() : null;
}
