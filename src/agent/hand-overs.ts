// The scratch files of a run, as they pass from skill to skill.
import type { RunEvent } from './events';

/** A skill is given by its name in the run. Null stands for the model before it had loaded any. */
export interface HandOver {
  path: string;
  writer: string | null;
  readers: (string | null)[];
  /** Another skill took over after it was written, and nobody read it. */
  missed: boolean;
}

/** Empty unless several skills were loaded. A step counts as the work of the skill loaded last, or of its fork. */
export function handOversOf(events: readonly RunEvent[]): HandOver[] {
  const files = new Map<string, HandOver>();
  const names = new Map<string, string>();

  function takeOver(skill: string, name: string): string {
    names.set(skill, name);
    for (const file of files.values()) file.missed ||= file.readers.length === 0 && file.writer !== name;
    return name;
  }

  function read(path: string, reader: string | null): void {
    const file = files.get(path);
    if (!file) return;
    file.missed = false;
    if (!file.readers.includes(reader)) file.readers.push(reader);
  }

  function follow(log: readonly RunEvent[], active: string | null): void {
    for (const event of log) {
      if (event.type === 'load') active = takeOver(event.skill, event.name);
      if (event.type !== 'result') continue;
      const { detail } = event;
      if (detail.kind === 'fork') follow(detail.events, takeOver(detail.skill, detail.name));
      if (detail.kind === 'scratch-read') read(detail.path, active);
      const actor = detail.kind === 'script' ? (names.get(detail.skill) ?? active) : active;
      // An old log has only a script's arguments to go by.
      if (detail.kind === 'script' && detail.status === 'ok')
        for (const path of detail.read ?? detail.args.map((each) => each.replace(/^.*?scratch\//, '')))
          read(path, actor);
      if (detail.kind === 'script' || (detail.kind === 'scratch-write' && detail.by === 'model'))
        for (const { path } of detail.files)
          files.set(path, { path, writer: actor, readers: [], missed: false });
    }
  }

  follow(events, null);
  return names.size > 1 ? [...files.values()] : [];
}
