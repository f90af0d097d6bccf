import m from '#messages/import-reading';
import type { Skipped } from './source';

/** Matched against one name in a path. Other dot-folders stay: some collections keep all their skills in them. */
const JUNK: [RegExp, () => string][] = [
  [/^\.(git|hg|svn|bzr|jj)$/, m.junk.versions],
  [/^(node_modules|bower_components|site-packages|\.venv|\.tox)$/, m.junk.packages],
  [/^(__pycache__|\.(pytest|mypy|ruff)_cache|\.ipynb_checkpoints)$|\.py[co]$/, m.junk.cache],
  [
    /^(__MACOSX|\.DS_Store|\.AppleDouble|\.Spotlight-V100|\.fseventsd|\.localized|Icon\r)$|^\._/i,
    m.junk.macOS,
  ],
  [/^((eh)?thumbs\.db|desktop\.ini|System Volume Information)$|[:\uf03a]Zone\.Identifier$/i, m.junk.windows],
  [/^(\.directory|@eaDir|\.Trash(es|-\d+)?|\$RECYCLE\.BIN)$/i, m.junk.fileManager],
  [/^(\.idea|\.#.*|#.*#|~\$.*|\.~lock\..*|\..*\.sw[a-p]|.*~)$/, m.junk.editor],
];

/** Why a file or folder of this name is left out, if it is. */
export const junkReason = (name: string): string | undefined =>
  JUNK.find(([pattern]) => pattern.test(name))?.[1]();

/** The first junk along a path, so that all the files of a junk folder are named as that one folder. */
export function junkAlong(names: readonly string[]): Skipped | undefined {
  for (const [depth, name] of names.entries()) {
    const reason = junkReason(name);
    if (reason) return { path: names.slice(0, depth + 1).join('/'), reason };
  }
  return undefined;
}
