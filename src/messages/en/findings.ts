import { messages } from '../messages.ts';

export default messages({
  list: {
    all: '{names} and {last}',
    some: '{names} and {count, number} more',
  },
  card: {
    emptyDescription: 'The description is empty. Say what the skill does and when to use it.',
    noDescription: 'There is no description. Say what the skill does and when to use it.',
    longDescription: 'The description has {length, number} characters; the limit is {limit, number}.',
    noName: 'There is no name.',
    badName:
      'The name {long, select, first {is longer than {limit, number} characters} later {, and is longer than {limit, number} characters} other {}}{capitals, select, first {has capital letters} later {, and has capital letters} other {}}{symbols, select, first {has characters other than letters, digits and hyphens} later {, and has characters other than letters, digits and hyphens} other {}}{edge, select, first {starts or ends with a hyphen} later {, and starts or ends with a hyphen} other {}}{doubled, select, first {has two hyphens in a row} later {, and has two hyphens in a row} other {}}.',
    otherFolder: 'The name is {name}, but the folder is {folder}.',
    markup: 'The description contains "{markup}". Say it in words.',
    longCompatibility: 'compatibility has {length, number} characters; the limit is {limit, number}.',
    heavy: 'The name and description take {tokens, number} tokens; about {advised, number} is advised.',
  },
  fields: {
    trigger: 'The {key} field is never seen by the model. Put those words in the description.',
    misspelled: '{key} is not a known field. Did you mean {meant}?',
    unknown:
      '{keys} {count, plural, one {is not a known field} other {are not known fields}}. Fields of your own go under metadata.',
    notText: 'compatibility must be text, not a list or a set of keys.',
    shorthand: "{key} uses YAML's brackets, braces, anchors or tags. Write it with plain lines.",
    notUploaded: 'An upload to claude.ai refuses {keys}. Upload a copy without.',
  },
  wording: {
    noTrigger: 'The description does not say when to use the skill. Add "{example}".',
    firstPerson: 'The description speaks in the first person ("{words}"). Say what the skill does instead.',
    triggerInBody: 'The body says when to use the skill. Make sure that the description says it.',
  },
  body: {
    manyLines:
      'The body has {lines, number} lines ({mostLines, number} advised). Move a section to a reference file.',
    manyTokens:
      'The body has {tokens, number} tokens ({mostTokens, number} advised). Move a section to a reference file.',
    manyOfBoth:
      'The body has {lines, number} lines ({mostLines, number} advised) and {tokens, number} tokens ({mostTokens, number} advised). Move a section to a reference file.',
    unclosedFence:
      'This code block never closes. If a block above holds another, give the outer one four backticks.',
    overwritten: 'Arguments can overwrite {placeholders}. Write \\$ for a dollar sign.',
    runs: 'Claude Code runs "{command}" as it loads this skill.',
  },
  references: {
    missing: '{path} is not in this skill.',
    meant: 'Did you mean {path}?',
    otherCase: '{written} differs in case from the file, {path}.',
    outside: "{path} is outside this skill's folder.",
    manyOutside: "{path} is outside this skill's folder, like {count, number} more in {folder}/.",
    chain: '{paths} {count, plural, one {is} other {are}} reached only through {via}.',
    unreached: 'Nothing leads from the body to {paths}.',
  },
  files: {
    entryName: 'The file is named {path}, not {entry}.',
    encoding: 'This file was read as {encoding}. An edit saves it as UTF-8.',
    mark: 'This file starts with a byte order mark.',
    secret:
      'This looks like {id, select, anthropic {an Anthropic key} openRouter {an OpenRouter key} api {an API key} google {a Google key} aws {an AWS key} gitHub {a GitHub token} gitLab {a GitLab token} slack {a Slack token} stripe {a Stripe key} huggingFace {a Hugging Face token} npm {an npm token} privateKey {a private key} other {a password or key}}. Read it from an environment variable instead.',
    hidden: 'There is an invisible character here ({code}){more, plural, =0 {} other {, and # more below}}.',
  },
  catalog: {
    shadowed: 'This skill is not listed: {path} has the same name, and is listed instead.',
    sameName: '{path} {more, plural, =0 {has} other {and # more have}} the same name.',
    listed: 'This one is listed.',
    copyDiffers: 'The copy in {path} differs from this one, in {files}.',
    defers: 'The description defers to what is absent or switched off: {names}.',
    overBudget: {
      tokens:
        'The catalog needs {size, number} tokens, and its budget is {budget, number}. Switch skills off or shorten descriptions: this is the longest.',
      characters:
        'The catalog needs {size, number} characters, and its budget is {budget, number}. Switch skills off or shorten descriptions: this is the longest.',
      'bytes ÷ 4':
        'The catalog needs {size, number} bytes ÷ 4, and its budget is {budget, number}. Switch skills off or shorten descriptions: this is the longest.',
    },
    tooMany:
      '{count, number} skills are listed; common guidance stops at {most, number}. This is the first one past that.',
    overlap: 'The description shares {share} of its words with that of {name}.',
  },
  fix: {
    name: 'Name it {name}',
    key: 'Change it to {key}',
    oneLine: 'Write it as one line',
    plainLines: 'Write it with plain lines',
    escape: 'Escape the dollar signs',
    disarm: 'Keep it from running',
    path: 'Write {path}',
    rename: 'Rename it {path}',
    utf8: 'Save it as plain UTF-8',
    reread: 'Read it as UTF-8 instead',
    unhide: 'Remove invisible characters',
    move: 'Move this section to a reference file',
  },
  why: {
    'no-frontmatter':
      'The card is made from the frontmatter. With no card, the model never learns that the skill exists.',
    'unclosed-frontmatter': 'An agent cannot tell the card from the body, and leaves the skill out.',
    'probable-symlink':
      'An agent finds a path where the skill should be. Put the file that it points to in its place.',
    'invalid-yaml':
      'Skillpeel recovers what it can, but a strict agent drops the whole skill without a word.',
    'unquoted-colon':
      'Some agents forgive this. The others fail to read the frontmatter, and drop the skill.',
    'comment-in-value': 'The model never sees the part that is cut, so that part cannot help it pick.',
    'text-before-frontmatter': 'Most agents look for --- on the first line only, and find no card.',
    'missing-description':
      'The model picks by the description alone. Without one, the skill is left out of the catalog.',
    'description-too-long': 'Past the limit, agents cut the description or refuse the skill.',
    'missing-name':
      "The model loads a skill by its name. Some agents fall back on the folder's; others skip the skill.",
    'name-format':
      'The name is what the model writes to load the skill, and strict agents refuse any other form.',
    'name-folder-mismatch':
      'Some agents list a skill under its name and some under its folder, and strict ones refuse it when the two differ.',
    'markup-in-description':
      'Many agents put the card inside XML tags, and uploads to claude.ai refuse < and > in a description.',
    'compatibility-too-long':
      'A strict validator refuses the skill. Details of setting up belong in the body.',
    'heavy-card': 'The card is sent with every request, whether or not the skill is used.',
    'unknown-field':
      'The model picks by the name and description. Agents ignore a field that they do not know, and uploads to claude.ai refuse it.',
    'refused-by-validator':
      "The specification's validator, skills-ref, refuses the skill, and so does any tool that is built on it.",
    'refused-by-upload':
      "Uploads to claude.ai, and the specification's validator, take only name, description, license, compatibility, metadata and allowed-tools.",
    'no-trigger':
      'The model matches a request against the description. One that says only what the skill does leaves it to guess when.',
    'first-person':
      'The card is part of the model\'s own instructions, where "I" could be the model, the user or the skill.',
    'trigger-in-body':
      'The body is read only after the skill is picked, so nothing in it can get the skill picked.',
    'body-too-long':
      'Once the skill is picked, the whole body is sent with every later request. A section in a file is sent only when it is read.',
    'unclosed-fence': 'All that follows reads as an example, not as instructions.',
    'overwritten-by-arguments':
      'Claude Code replaces $0, $1 and so on with the words that follow the name of the skill, in code blocks too.',
    'runs-at-load':
      'Claude Code runs it each time the skill loads, in a code block too, and sends its output in its place. Skillpeel never runs it, so that output is not counted.',
    'missing-file': 'The model will try to read it, get an error, and go on without it or make it up.',
    'reference-case': 'It opens on macOS and Windows, but not on Linux, where most hosted agents run.',
    'reference-outside-skill':
      'A skill is installed and shared as one folder. What lies outside it may not be there, or may not be readable.',
    'reference-chain':
      'The model learns of such a file only after reading another, which costs a request and may never happen. Mention it in the body.',
    'unreferenced-file': 'At most the model sees its name in a list. It needs to be told when to read it.',
    'file-name-case': 'Agents look for exactly SKILL.md. On Linux they will not find this skill.',
    encoding:
      'Agents read files as plain UTF-8. A byte order mark hides the opening ---, and another encoding turns the text into noise.',
    'possible-secret':
      "What a skill holds goes to the model's provider when it is loaded, and to everyone it is shared with.",
    'hidden-characters':
      'The model reads what you cannot see. Such characters can break a name or a path, or hide an instruction.',
    'duplicate-name':
      'The model picks a skill by its name, and most agents list only one skill of each name.',
    'copies-differ': 'Each agent reads its own copy, so a change to one copy reaches only some of them.',
    'defers-to-absent-skill':
      'The description sends some requests away to a skill that the model cannot load, so it may pick none for them.',
    'catalog-over-budget':
      'Over its budget, an agent may cut or drop descriptions, and the model cannot pick by words that it never sees.',
    'too-many-skills':
      'Wrong picks grow with the number of skills. No number is known to be safe, so measure it in Trials.',
    'overlapping-descriptions':
      'When two cards fit one request, the model may take either. Say what each is not for, and test it in Trials.',
  },
});
