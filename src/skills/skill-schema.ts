import * as z from 'zod/mini';
import { LIMITS } from './limits';
import { SCOPES, type SkillFile } from './skill';

function staysInside(path: string): boolean {
  // An archive made from the path may be unpacked on Windows, where a backslash also separates.
  const parts = path.split(/[/\\]/);
  return !/^[a-z]:[/\\]|\0/i.test(path) && parts.every((part) => !['', '.', '..'].includes(part));
}

export const pathSchema = z.string().check(
  z.refine(staysInside),
  z.refine((path) => path.split('/').length <= LIMITS.folderDepth + 1),
);

export const skillFileSchema = z.object({
  path: pathSchema,
  bytes: z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array),
  encoding: z.optional(z.string()),
}) satisfies z.ZodMiniType<SkillFile>;

export const layoutFields = {
  scope: z.optional(z.enum(SCOPES)),
  plugin: z.optional(z.string()),
  command: z.optional(z.boolean()),
  group: z.optional(z.string()),
};
