import type m from '#messages/fields';

export interface KnownField {
  key: keyof typeof m.help;
  /** One of the specification's six. The others are read by some agents, and refused by uploads to claude.ai. */
  standard?: boolean;
  values?: string[];
}

const BOOLEAN = ['true', 'false'];

export const FIELDS: readonly KnownField[] = [
  { key: 'name', standard: true },
  { key: 'description', standard: true },
  { key: 'license', standard: true },
  { key: 'compatibility', standard: true },
  { key: 'metadata', standard: true },
  { key: 'allowed-tools', standard: true },
  { key: 'when_to_use' },
  { key: 'argument-hint' },
  { key: 'arguments' },
  { key: 'disable-model-invocation', values: BOOLEAN },
  { key: 'user-invocable', values: BOOLEAN },
  { key: 'disallowed-tools' },
  { key: 'model' },
  { key: 'effort' },
  { key: 'context', values: ['fork'] },
  { key: 'agent' },
  { key: 'background', values: BOOLEAN },
  { key: 'hooks' },
  { key: 'paths' },
  { key: 'shell' },
];
