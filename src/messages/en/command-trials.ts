import { messages } from '../messages.ts';

export default messages({
  options: {
    price: '--price takes the price of input and of output, such as 0.25,2, not "{text}".',
    needsEmbedder:
      '--picker meaning needs an embedding model. Add --model ID, and --address URL or --provider ID.',
    forChat: '{flag} is for a language model. Leave it out, or --picker meaning.',
    picker: 'There is no picker "{picker}". Choose keywords or meaning, or name a model with --model.',
    keywordsWithModel: 'Keywords need no model. Leave out --picker, or the model.',
    provider: 'There is no provider "{provider}". Choose from: {known}.',
    noEmbeddings:
      "{provider}'s own API has no /v1/embeddings. Give an OpenAI-compatible --address, with no --provider.",
    needsModel: 'Name the model with --model.',
    needsAddress: 'Say where {model} is, with --address URL or with --provider: {known}.',
    needsKey: '{provider} needs a key. Set {variables}.',
    twoCaps: 'Give --max-cost or --max-tokens, not both.',
    rewriteInTrials: '--rewrite is for skillpeel shorten.',
    needsWriter: '--rewrite needs a model that writes. Give --provider and --model, and no --picker.',
    rewriteOutside: '--rewrite asks the model at once. Leave out {flag}.',
    needsAgainst: '--allowance needs something to lose against. Add --against.',
    batchNeedsModel: '--batch needs a model. Add --provider and --model.',
    batchSends: '--batch sends requests, and {flag} sends none. Give one.',
    noWait: '--no-wait needs --batch, and a --cache in which to note what was handed in.',
    dryPromptfoo: '--promptfoo sends nothing as it is. Leave out --dry-run.',
    insidePath: '{output} is inside {path}, which is never written to. Name a place outside it.',
    overwrites: '{output} would overwrite that of {flag}. Name another.',
  },
  baseline: {
    noGit: '--against {against}: there is no such folder, and git is not installed.',
    noRepository: '--against {against}: there is no such folder, and git cannot read PATH: {said}.',
    noRevision:
      '--against {against}: there is no such folder, and git knows no such revision. In CI, fetch it first (fetch-depth: 0), and name a branch as origin/BRANCH.',
    noSkills: '--against {against}: there are no skills in it.',
    both: '--against {against} is both a folder and a git revision. Write ./{against} for the folder, or {against}~0 for the revision.',
    refused: 'At {against}: {refusal}',
  },
  inputs: {
    asRead: 'To check them, add --as-read FILE. That file can take their place, and is read exactly.',
    noSkills: 'There are no skills in {path}. A skill is a folder with a SKILL.md in it.',
    noSuchSkill: '--skill: there is no skill "{name}" in {path}. skillpeel report lists them.',
    allStray: 'Every prompt names a skill that is not here. Check PATH, and the labels.',
    strays:
      '{count, plural, one {# prompt} other {# prompts}} left out, for naming a skill that is not here.',
    skipped: 'Skipped {path}: {reason}.',
    skippedAt: 'Skipped {path} at {against}: {reason}.',
    allNew: '{path} has no skills at {against}, so every one counts as new.',
    gone: 'Deleted or renamed, and no prompt expects them, so the gate cannot tell what was lost: {names}.',
    reworded: 'Reworded, and no prompt expects them, so the gate cannot tell what they lost: {names}.',
    hidden:
      'Hidden from the model, and no prompt expects them, so the gate cannot tell what was lost: {names}.',
    leftBehind:
      '{name} is new since {against}, but most of its prompts are also those of {old}, so the gate cannot tell which should get them. If {old} was renamed, rename or delete every copy of it. Otherwise give each prompt to one skill, or name a file with --prompts.',
    unreadCopy: '{path} was reworded but not tested, because this profile reads the copy in {used}.',
    addDescriptions: 'To send them, add --descriptions.',
    workspaceName: 'Trials',
    setName: 'From the command',
  },
  run: {
    nothingToSend: 'Nothing to send.',
    toSend:
      'To send: {requests, plural, one {# request} other {# requests}}, about {tokens, plural, one {# token} other {# tokens}}, about {cost}.',
    toSendUnpriced:
      'To send: {requests, plural, one {# request} other {# requests}}, about {tokens, plural, one {# token} other {# tokens}}, price unknown (give it with --price).',
    toEmbed:
      'To embed: the cards and the prompts, each once, for {count, plural, one {# pick} other {# picks}}.',
    reused: 'Reused: {count, plural, one {# answer} other {# answers}}.',
    reusedPicks: 'Reused: {count, plural, one {# pick} other {# picks}}.',
    stopsAt: 'It stops at {cap}.',
    unpriced: 'The price of {model} is not known. Give it with --price, or use --max-tokens.',
    damaged:
      'The cache has {count, plural, one {# damaged answer} other {# damaged answers}}, to be asked again.',
    progress: '{done, number} of {total, number} done',
    retrying: 'Trying again.',
    draining: 'Waiting for the replies on their way. Press Ctrl+C again to drop them.',
  },
  batch: {
    noApi:
      "--batch needs OpenAI's or Anthropic's batch API, and a model that calls tools. Leave it out for {model}.",
    notHere: 'There is no batch API at this address. Check --address, or leave out --batch.',
    resumable: 'A batch can take 24 hours. Ctrl+C leaves it running, and the same command collects it.',
    notResumable: 'A batch can take 24 hours. With no --cache, it cannot be left and resumed.',
    damaged: '{file}, the note of a batch, is damaged. Delete it to send its requests again.',
    unkept:
      'With no --cache, running this again would pay again. Download the batch’s results when it ends, and read them with --import.',
    unnoted:
      'Batch {id} could not be noted in the cache: {cause}. Download its results, and read them with --import.',
    handedIn:
      'Batch {id} has some of these requests. Add --batch to collect it, or delete {file} to pay for them again.',
    submitted: 'Handed in {rows, plural, one {# request} other {# requests}} as batch {id}.',
    waiting: 'Batch {id}: {done, number} of {rows, number} done.',
    collected:
      'Batch {id} has ended: {answered, number} answered, {failed, number} failed, {unfinished, number} for a second round.',
    gone: 'The provider no longer has batch {id}, so its requests are open again.',
  },
  files: {
    notEmpty: '--promptfoo {folder} is not empty. Name a new folder.',
    wrote:
      'Wrote {folder}. Its README.md says how to run it. Then run this again, with --import FILE in place of --promptfoo.',
    stillOpen:
      'Still without an answer: {count, plural, one {# request} other {# requests}}. Import the other results too, or add --promptfoo FOLDER to export what is left.',
    allAnswered: 'Every request is answered, so nothing was written.',
    foreign:
      'None of these results is for this trial. Give the same skills, prompts and flags as for the export.',
    twoAgents: "These are the results of {one} and of {other}. Import one agent's at a time.",
  },
  shorten: {
    rewriting: 'Rewriting.',
    overCap: 'Rewriting would take more than {cap}. Raise the cap, or name one --skill.',
    leftWithCuts: 'Left with their cuts: {count, plural, one {# skill} other {# skills}}.',
    nothingShorter: '{model} wrote nothing shorter for: {names}.',
    rewrote: '{model} rewrote {count, plural, one {# description} other {# descriptions}}.',
    fewPrompts: 'Left alone, with fewer than {fewest, number} prompts of their own: {names}.',
    nothingToCut: 'Left alone, with nothing to cut: {names}.',
    linked: 'Left alone, behind a symbolic link: {names}.',
    recoded:
      '{path} was read as {encoding}, so the patch rewrites all of it as UTF-8. If it is in another encoding, or UTF-8 with a broken byte, that would garble it: save it as sound UTF-8, and run this again.',
    baseline: 'the descriptions as they are',
    done: 'Shortened {count, plural, one {# description} other {# descriptions}}, and the catalog by {saved}. The cuts were chosen on {chosenOn, plural, one {# prompt} other {# prompts}}; the figures above are from {heldOut, number} others.',
    nothing: 'Nothing was shortened, so there is no patch.',
    onlyKeywords: 'Only keywords judged this. Have a model confirm it: add --provider and --model.',
    onlyMeaning:
      'No language model judged this. Have one confirm it: name it with --model, without --picker.',
    apply: 'To make the cuts, run git apply -p1 on the patch, inside {folder}.',
    applyUnpacked: 'To make the cuts, run git apply -p1 on the patch, inside the unpacked folder.',
  },
});
