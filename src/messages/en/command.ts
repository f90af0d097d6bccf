import { messages } from '../messages.ts';

export default messages({
  help: `Usage
  skillpeel [PATH]         Open the app, with the skills in PATH
  skillpeel report PATH    Print their layers, budget and findings
  skillpeel trials PATH    Test which skill each prompt picks, and fail if picks got worse
  skillpeel shorten PATH   Print a patch that shortens their descriptions

PATH is a folder, a SKILL.md, a .zip or a .skill. Nothing in it is ever changed.

Options for the app
  --port N            Listen on this port of 127.0.0.1
  --no-open           Do not open a browser

Options for report
  --json              Print JSON
  --strict            Exit with 1 if there is an error
  --fail-on-cut       Exit with 1 if the profile cuts or drops a card
  --max-catalog N     Exit with 1 if the catalog takes more tokens
  --profile NAME      {profiles}
  --window N          The context window in tokens, such as 32000, 200k or 1m
  --descriptions      List descriptions under codex, which sends only names by default

Options for trials and shorten
  --prompts FILE      A prompt file; repeat for more. By default, the skills’ own
  --skill NAME        The skill that a bare yes or no is about
  --map FIELD=MEANING What a field of a prompt file means; repeat for more
  --against REF       Compare with a git revision of PATH, or with another folder
  --profile, --window, --descriptions   As for report

  --model ID          Let this model pick, in place of keywords
  --picker meaning    Pick by embeddings and keywords; --model is then an embedding model
  --provider ID       {providers}
  --address URL       Its base address. The key is read from SKILLPEEL_KEY
  --repeats N         Ask each prompt this often (3 for a model that varies)
  --cache FOLDER      Keep answers here, and never ask for them again
  --price IN,OUT      Dollars for a million tokens, where the provider lists none
  --max-cost DOLLARS  Stop before spending more
  --max-tokens N      The same, in tokens
  --dry-run           Say what would be sent, and send nothing
  --rewrite           For shorten: the model rewrites descriptions, as well as judging them

  --batch             Use OpenAI’s or Anthropic’s batch API: half the price, up to 24 hours
  --no-wait           With --batch and --cache: hand in, collect what has ended, and exit
  --promptfoo FOLDER  Send nothing, and write a folder that promptfoo runs
  --import FILE       Send nothing, and read promptfoo’s or a batch’s results; repeat for more

  --allowance N       Prompts that may be lost, overall and by each skill
  --min-accuracy P    Fail below this share of right picks, such as 0.8 or 80%
  --max-catalog N     Fail if the catalog takes more tokens

  --json              Print JSON
  --markdown FILE     Also write Markdown, for a pull request
  --junit FILE        Also write JUnit XML
  --workspace FILE    Also write a workspace that opens in the app
  --as-read FILE      Also write the prompts as they were read, as JSON with one to a line

  Exit code: 0; 1 if the gate fails; 2 for a wrong call; 3 if too few requests were answered

Options for all
  --lang TAG          {languages}. By default SKILLPEEL_LANG, or the system’s language
  -h, --help          Print this
  -v, --version       Print the version
`,
  flags: {
    seeHelp: 'See skillpeel --help.',
    unknown: 'Unknown option "{flag}".',
    needsValue: '{flag} needs a value.',
    takesNoValue: '{flag} takes no value.',
    empty: '{flag} was given an empty value.',
    onePath: 'Give one PATH, not {paths}.',
    needsPath: '{command} needs a PATH. For this folder: skillpeel {command} .',
    language: 'There is no language "{tag}". Choose from: {known}.',
    profile: 'There is no profile "{name}". Choose from: {known}.',
    tokens: '{flag} takes a number of tokens, such as 32000 or 200k, not "{text}".',
    whole: '{flag} takes a number from {least} to {most}, not "{text}".',
    share: '{flag} takes a share, such as 0.8 or 80%, not "{text}".',
    dollars: '{flag} takes US dollars, such as 2 or 0.25, not "{text}".',
    faulty: '{flag}: {problem}',
  },
  disk: {
    unreadable: '{path} cannot be read: {cause}.',
    unwritable: '{path} cannot be written: {cause}.',
    refused: '{path}: {reason}',
    cause: {
      missing: 'there is no such file or folder',
      denied: 'permission was denied',
      loop: 'it is a link to itself',
      folder: 'it is a folder',
      inTheWay: 'a file of that name is in the way',
      readOnly: 'the disk is read-only',
      full: 'the disk is full',
      irregular: 'it is not a file or a folder',
      notSkills: 'it is not a folder, a SKILL.md, a .zip or a .skill',
      tooLarge: 'it is larger than 5 MB. Split it',
      notInRevision: 'git does not have it at that revision. If it is a submodule, fetch it',
      notInGit: 'git does not have it',
    },
    skipped: {
      outside: 'A link that leads out of the folder',
      irregular: 'Not a regular file',
      circle: 'A link that leads in a circle',
      twin: 'A link to a skill that is read from its own folder',
      dangling: 'A link to something that is not there',
      unreadable: 'Could not be read: {cause}',
    },
  },
  serve: {
    notBuilt: 'The app is not built. Run npm run build.',
    at: 'Skillpeel is at {url}',
    found:
      'Skills found: {count, number}. Edits stay in the browser; reload the page to pick up changes on disk.',
    toStop: 'Press Ctrl+C to stop.',
    noBrowser: 'No browser could be opened. Open that address yourself.',
    portInUse: 'Port {port} is in use. Choose another with --port.',
    portShut: 'Port {port} cannot be opened. Choose another with --port.',
    notLocal: 'Open this page at 127.0.0.1 or localhost.',
    onlyReads: 'This server only reads.',
  },
  report: {
    skill: 'Skill',
    layer: { card: '1 Card', body: '2 Body', files: '3 Files' },
    sent: {
      card: 'sent with every request',
      body: 'sent once its skill is picked',
      files: 'sent only when read',
    },
    all: 'All',
    upFront: 'everything up front',
    upFrontRatio: 'everything up front, {ratio}× the catalog',
    card: {
      cut: 'description cut',
      'name-only': 'name only',
      dropped: 'dropped from the catalog',
      none: 'not listed',
    },
    unlisted: 'not listed. {reason}',
    severity: { error: 'error', warning: 'warning', hint: 'hint' },
    scope: {
      personal: 'Personal {tokens, number}',
      project: 'Project {tokens, number}',
      plugin: 'Plugin {tokens, number}',
    },
    scopes: 'Cards by scope, in tokens: {costs}',
    usage:
      '{asked, number} of {budget, number} {unit, select, tokens {tokens} characters {characters} other {bytes ÷ 4}}',
    budget: 'Catalog budget: {usage}',
    budgetCut: 'Catalog budget: {usage}, so this agent cuts it to {sent, number}',
    budgetOver: 'Catalog budget: {usage}, which is over the advised 2% of the window',
    skipped: 'Skipped {path}: {reason}',
    skippedMore: 'Skipped {count, number} more that no skill needs. --json lists them.',
    totals:
      '{skills, plural, one {# skill} other {# skills}}{commands, plural, =0 {} one { and # command} other { and # commands}}: {errors, plural, one {# error} other {# errors}}, {warnings, plural, one {# warning} other {# warnings}}, {hints, plural, one {# hint} other {# hints}}',
    basis: '{profile} profile, window of {window, number}. Tokens counted with {tokenizer}.',
    addDescriptions: 'To see it with descriptions switched on, add --descriptions.',
    noSkills: 'No skills found. A skill is a folder with a SKILL.md in it.',
    cutCards: 'The {profile} profile cuts or drops these cards: {names}.',
  },
  overCatalog:
    'The catalog takes {actual, plural, one {# token} other {# tokens}}, and --max-catalog allows {limit, number}.',
});
