import { messages } from '../messages.ts';

export default messages({
  headline: {
    'no-data': 'No verdict: too few requests were answered.',
    failed: 'The gate failed.',
    passed: 'The gate passed.',
    partly: 'The gate passed, but could not check every change.',
    unset: 'To fail when picks get worse, add --against main.',
  },
  heading: {
    'no-data': 'Skill picks: no verdict: too few requests were answered',
    failed: 'Skill picks: the gate failed',
    passed: 'Skill picks: the gate passed',
    partly: 'Skill picks: the gate passed, but could not check every change',
    unset: 'Skill picks: no gate was set',
  },
  failure: {
    accuracy: 'Accuracy is {actual}, and --min-accuracy asks for {limit}.',
    catalog:
      'The whole catalog lost {net, plural, one {# prompt} other {# prompts}}, net{allowed, plural, =0 {} other { (# allowed)}}.',
    loses:
      '{skill} lost {net, plural, one {# prompt} other {# prompts}}, net{allowed, plural, =0 {} other { (# allowed)}}.',
    takes:
      '{skill} now takes others’ prompts, at a cost of {net, plural, one {# prompt} other {# prompts}}, net{allowed, plural, =0 {} other { (# allowed)}}.',
  },
  prompt: {
    line: '{expected} → {taker}: {text}',
    repeated: '{expected} → {taker} ({wrong, number} of {answered, number} times): {text}',
    none: 'none',
  },
  section: {
    lost: 'Lost: {count, plural, one {# prompt} other {# prompts}}',
    alsoLost: 'Also lost: {count, plural, one {# prompt} other {# prompts}}',
    wrong: 'Wrong picks: {count, plural, one {# prompt} other {# prompts}}',
  },
  against: {
    better: 'Against {name}: better.',
    noWorse: 'Against {name}: no worse (a loss of {margin, number} points is ruled out).',
    tie: 'Against {name}: too close to call.',
    worse: 'Against {name}: worse.',
    worseForSome: 'Against {name}: worse for some skills.',
    noData: 'Against {name}: too little to judge.',
    unchanged: 'Against {name}: no prompt was gained or lost.',
    changes: '{gained, plural, one {# prompt} other {# prompts}} gained and {lost, number} lost.',
    sameSize: 'The catalog is the same size.',
    smaller: 'The catalog is {count, plural, one {# token} other {# tokens}} smaller.',
    larger: 'The catalog is {count, plural, one {# token} other {# tokens}} larger.',
    accuracy: 'Accuracy was {before}. The change is {change} points, likely between {low} and {high}.',
  },
  next: {
    key: 'Check {variables}.',
    workspaceId: 'Set ANTHROPIC_WORKSPACE_ID.',
    model: 'Check --model.',
    address: 'Check --model and --address. Most addresses end in /v1.',
    server: 'Check --address, and that the server is running.',
    window: 'Use a model with a larger window, or raise --window.',
    provider: 'Check --provider, or try another model.',
    rate: 'Try another model, or raise the account’s limit.',
  },
  trouble: {
    failed: 'Trials that failed, and are in no rate: {count, number}.',
    cap: 'It stopped at its spending cap. Raise --max-cost or --max-tokens.',
    interrupted: 'It was interrupted.',
    pending:
      'The provider still has {count, plural, one {# request} other {# requests}}, for up to 24 hours.',
    collect: 'If it ran with --cache, running it again collects them.',
    resume: 'With --cache, running it again sends only what is missing.',
  },
  figures: {
    unanswered: 'No prompt was answered.',
    onlyBefore: 'Prompts were answered with the earlier catalog, but none with the new one.',
    accuracy: 'Accuracy is {accuracy} on {count, plural, one {# prompt} other {# prompts}}.',
    byKeywords: 'Picked by keywords, not a language model.',
    byMeaning: 'Picked by meaning ({model}), not a language model.',
    byModel: 'Picked by {model}, {repeats, plural, one {# repeat} other {# repeats}}.',
    catalog:
      'The catalog of {skills, plural, one {# skill} other {# skills}} takes {tokens, plural, one {# token} other {# tokens}} under the {profile} profile.',
    picks: '{sent, plural, one {# pick} other {# picks}} made, and {reused, number} reused.',
    requests:
      '{sent, plural, one {# request} other {# requests}} sent, and {reused, plural, one {# answer} other {# answers}} reused.',
    used: 'The provider reported {tokens, plural, one {# token} other {# tokens}}.',
    spent: 'The provider reported {tokens, plural, one {# token} other {# tokens}}, which is {cost}.',
    unguarded: 'Too few answers to tell a break from chance, so add prompts or --repeats: {names}.',
  },
  columns: {
    skill: 'Skill',
    tokens: 'Tokens',
    prompts: 'Prompts',
    lost: 'Lost',
    taken: 'Taken',
  },
  note: 'Note: {note}',
  notes: 'Notes',
  more: '{count, number} more. --json lists them.',
  moreNotes: '{count, plural, one {# more note} other {# more notes}}. --json lists them.',
  andMore: 'and {count, number} more',
  cutToFit: 'The rest does not fit in a comment. `--json` has it all.',
});
