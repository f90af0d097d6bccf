import type { BuiltIn } from '../built-in';
import { body } from './body';
import { catalog } from './catalog';
import { description } from './description';
import { fifty } from './fifty';
import { files } from './files';
import { layers } from './layers';
import { longChats } from './long-chats';
import { onDemand } from './on-demand';
import { realAgents } from './real-agents';
import { textBox } from './text-box';
import { triggers } from './triggers';
import { yourSkill } from './your-skill';

/** In teaching order. A lesson's id is in its address, so it never changes. */
export const COURSE: readonly BuiltIn[] = [
  textBox,
  onDemand,
  layers,
  description,
  triggers,
  body,
  files,
  fifty,
  longChats,
  catalog,
  realAgents,
  yourSkill,
];
