// What a script imports, read from its text, and whether the sandbox has it.
import { fileText } from '../skills/file-text';
import type { SkillFile } from '../skills/skill';
import { languageOf, type Language } from './language';

/** Those of `sys.stdlib_module_names` that import in Pyodide 314, less the ones that need a process or the network. */
const PYTHON = `
__future__ abc annotationlib argparse array ast asyncio atexit base64 bdb binascii bisect builtins bz2
cProfile calendar cmath cmd code codecs codeop collections colorsys compileall compression concurrent
configparser contextlib contextvars copy copyreg csv ctypes dataclasses datetime decimal difflib dis doctest
email encodings enum errno faulthandler fcntl filecmp fileinput fnmatch fractions functools gc genericpath
getopt getpass gettext glob graphlib gzip hashlib heapq hmac html http importlib inspect io ipaddress
itertools json keyword linecache locale logging lzma mailbox marshal math mimetypes mmap modulefinder netrc
ntpath nturl2path numbers opcode operator optparse os pathlib pdb pickle pickletools pkgutil platform
plistlib posix posixpath pprint profile pstats py_compile pyclbr pydoc pyexpat queue quopri random re
reprlib rlcompleter runpy sched secrets select selectors shelve shlex shutil signal site sqlite3 sre_compile
sre_constants sre_parse ssl stat statistics string stringprep struct symtable sys sysconfig tabnanny tarfile
tempfile termios textwrap threading time timeit token tokenize tomllib trace traceback tracemalloc tty types
typing unicodedata unittest urllib uuid warnings wave weakref wsgiref xml zipapp zipfile zipimport zlib
zoneinfo`;

const JAVASCRIPT = 'fs fs/promises path process url util';

const AVAILABLE: Record<Language, string[]> = {
  python: PYTHON.split(/\s/),
  javascript: JAVASCRIPT.split(' '),
};

const IMPORTED: Record<Language, (source: string) => string[]> = {
  python: (source) =>
    [...source.matchAll(/^[ \t]*(?:from (\w+)[\w.]* import\b|import ([\w., ]+)(?=#|;|$))/gm)].flatMap(
      ([, from, list = '']) => from ?? list.split(',').flatMap((item) => /\w+/.exec(item)?.[0] ?? []),
    ),
  javascript: (source) =>
    Array.from(
      source.matchAll(
        /(?:^(?:import|export|\})[^'"\n]{0,300}\bfrom |^import |\b(?:require|import)\()['"](?:node:)?([\w@][^'"\n]*)['"]/gm,
      ),
      ([, name = '']) => name,
    ),
};

/** What the scripts among `files` import, other than each other. */
export function importsOf(files: readonly SkillFile[]): { name: string; available: boolean }[] {
  const own = new Set(
    files.flatMap(({ path }) =>
      languageOf(path) === 'python' ? path.slice(0, -'.py'.length).split('/') : [],
    ),
  );
  const found = new Map<string, boolean>();
  for (const file of files) {
    const language = languageOf(file.path);
    if (!language) continue;
    for (const name of IMPORTED[language](fileText(file) ?? ''))
      if (language !== 'python' || !own.has(name))
        found.set(name, AVAILABLE[language].includes(name) && found.get(name) !== false);
  }
  return Array.from(found, ([name, available]) => ({ name, available }));
}
