// The built-in lessons, in Markdown. Their prompts, skills and figures go with this language's samples.
// A prompt under `prompts` that is also a suggestion stays word for word, because recordings are found by it.
// A debrief shows however its goal was met, and stays. Beyond that goal, it says what always holds, not what happened.
import { messages } from '../messages.ts';

export default messages({
  prompts: {
    report: 'Write my weekly report: shipped search, billing is stuck on legal, onboarding is next.',
    sales: 'Which region had the highest sales revenue?',
    review: 'Review this code for bugs: def mean(xs): return sum(xs) / len(xs)',
    trivia: 'What is the capital of Portugal?',
    minutes: 'Turn this into meeting minutes: we chose the blue logo, and the launch moves to May.',
  },
  textBox: {
    title: 'The window is a text box',
    summary: 'A model remembers nothing. Every request sends everything again.',
    ask: {
      title: 'Send one question',
      text: `A model keeps nothing between requests. All that it knows of your conversation is one long \
text, the **context**, sent to it each time.

The bar above is that text, measured in **tokens**: pieces of words. It is not empty, though you have said \
nothing yet.`,
      task: 'A question is waiting in the prompt box. Select **Run**.',
      debrief: `Your question is the small green block. The rest went with it, unseen. Select any block to \
read its exact text.

With no model connected, a keyword matcher stands in. It can pick a skill, but writes no answer.`,
    },
    followUp: {
      title: 'Ask a follow-up',
      text: 'The next question makes no sense alone. Which river? Through where?',
      prompt: 'And which river runs through it?',
      task: 'Run it in the same chat, and watch the bar.',
      debrief: 'The bar grew, and nothing left it.',
    },
    read: {
      title: 'Read the request',
      text: `Open **What the model sees**, above the conversation. It shows the last request. Open each of \
its parts.`,
      task: 'What did the last request hold?',
      a: 'Only the second question',
      b: 'The second question, and a key to a stored chat',
      c: 'Everything: instructions, skill list and both questions',
      debrief: `That is all a chat’s memory is. It has two consequences. Text that enters early is paid \
for in every later request, though a provider’s cache can make that cheaper. And the context must fit the \
model’s **window**.

Skills are a way to keep text out until it is needed.`,
    },
  },
  onDemand: {
    title: 'Up front or on demand',
    summary: 'What loading on demand saves, and when a line of system prompt beats a skill.',
    prop: {
      name: 'british-spelling',
      description: 'Sets the spelling of answers. Use when writing any reply, whatever its subject.',
      body: 'Use British spelling.',
    },
    upFront: {
      title: 'Send everything',
      text: `The simplest way to give a model your instructions is to send them all, every time. Note the \
bar’s total before you start.`,
      task: 'Under the prompt box, open **Loading** and choose **Everything up front**.',
      debrief: `Every request now carries the Go style guide and the sales orders, even to ask for a \
capital city. In return, no skill can be missed.`,
    },
    needed: {
      title: 'Send what is needed',
      text: `Loading is back to **on demand**. The model sees only each skill’s name and description, its \
**card**, and calls a tool to get the rest.`,
      task: 'Run the prompt in the box.',
      debrief: `A body comes in when picked, and the hatched strip shows what stays out. This is **progressive \
disclosure**. It has a price: one more request, and a pick that can go wrong.

To see a model do it, select **Play a run**. From the cards alone, one small model picked as expected on \
37 of 42 sample prompts.`,
    },
    rule: {
      title: 'A rule for every answer',
      text: `Look at \`british-spelling\`. Its rule should hold in every answer, but it only works when it \
is picked, and no prompt will ask for it. Its card even costs more than its body.`,
      task: 'Open **Agent**, then **Agent settings**. Add “Use British spelling.” to the system prompt.',
      phrase: 'British',
      debrief: `A few tokens, always there, with no pick to miss. You can switch that skill off.

Short and always needed: the system prompt. Long and sometimes needed: a skill. Long and always needed: \
**pin** the skill, from its menu.`,
    },
  },
  layers: {
    title: 'Three layers',
    summary: 'Edit a card, a body and a file, and see what each costs, and when.',
    card: {
      title: 'Layer 1: the card',
      text: `A skill is a folder. Its \`SKILL.md\` starts with a name and a description: the **card**. All \
the cards together are the **catalog**, which goes with every request.`,
      task: 'Add a few words to the `description` line of `weekly-report`. Watch the bar as you type.',
      debrief: `The total counts the card. You pay for its words in every request, whether or not anyone wants a \
report. About 100 tokens a card is the usual advice.`,
    },
    body: {
      title: 'Layer 2: the body',
      text: 'The rest of `SKILL.md` is the **body**: the instructions themselves.',
      from: '## Tone',
      task: 'Add a rule of your own under **Tone**.',
      debrief: `Until it is loaded, a body is free: it counts under **Bodies not loaded**, not in the total. \
From then on it stays for the whole conversation, so the advice is to keep it under 5,000 tokens.`,
    },
    files: {
      title: 'Layer 3: the files',
      text: `Any other file in the folder is sent only if the model reads it. This one is for the last \
week of a quarter, so twelve weeks in thirteen it costs nothing.`,
      task: 'Add a line to `references/quarterly.md`.',
      debrief: 'Until it is read, a file counts only under **Files not loaded**.',
    },
    byHand: {
      title: 'Load them by hand',
      text: `Under each skill’s name are three numbered chips, with the tokens of each layer. Chips 2 and \
3 preview loading that layer, with no model.`,
      task: 'Select chip **2** of `weekly-report`, then chip **3**.',
      debrief: `A chip puts its layer in the bar. The card is paid for always, the body once picked, and a \
file once read. So put each sentence in the deepest layer where it still does its job.

The body’s block is a little larger than its chip, because the agent wraps it in tags and lists its files.`,
    },
  },
  description: {
    title: 'The description is the only switch',
    summary: 'A trigger in the body does nothing, because the body is read after the pick.',
    prop: {
      description: 'Applies the house format.',
      body: `# House format

**Always use this skill when the user asks for meeting minutes.**

1. List what was decided, under the heading \`Decisions\`.
2. List who does what by when, under the heading \`Actions\`.
3. Leave out who said what.`,
    },
    never: {
      title: 'A skill that never starts',
      text: `Read \`house-format\`. Its body says **Always use this skill** for meeting minutes. The \
prompt in the box asks for exactly that.`,
      from: '# House format',
      task: 'Guess whether the skill will load. Then select **Run**.',
      debrief: `“House format” does not say “minutes”. That is too little for the keyword matcher, and a \
language model can only guess.`,
    },
    why: {
      title: 'Find out why',
      text: `Select the **Catalog** block in the bar, and find \`house-format\` in it. That is all there \
was to go on.`,
      task: 'Why can the bold sentence not help?',
      a: 'It was not forceful enough',
      b: 'It had not been sent',
      c: 'It should have been under a heading',
      debrief: `The body is sent after the pick, so nothing in it can cause the pick. The same goes for a \
made-up field such as “triggers”. It is never sent.`,
    },
    move: {
      title: 'Move the trigger',
      text: `A good description says **what the skill does** and **when to use it**, in the words that a \
user would type.`,
      task: `Rewrite the description so that it mentions meeting minutes. For example:

> Writes meeting minutes. Use when the user asks for minutes or a record of a meeting.`,
      phrase: 'minutes',
    },
    again: {
      title: 'Try again',
      text: 'The prompt is the same, and so is the body.',
      task: 'Select **Run**.',
      debrief: `The description is the switch. When a skill does not start, mend its description. When it \
starts and does the job badly, mend its body.`,
    },
  },
  triggers: {
    title: 'Missed and false triggers',
    summary: 'Two skills compete. Add “not for”, and prove in Trials that it helped.',
    compete: {
      title: 'Two skills, one prompt',
      text: `A pick can go wrong in two ways. In a **missed trigger**, the right skill does not load. In a \
**false trigger**, a skill loads for a job that is not its own.

Read the \`description\` of \`polish-prose\`. It claims nearly any text.`,
      prompt: 'Translate this paragraph into Chinese: The library opens at nine and closes at five.',
      task: 'The prompt asks for a translation. Run it, and see who takes it.',
      debrief: `A translation that goes to \`polish-prose\` is a false trigger for that skill, and a miss \
for \`translate-article\`. A language model may do better than the keyword matcher. But one prompt proves \
nothing either way.`,
    },
    test: {
      title: 'Test a better description',
      text: `**Trials** runs many labelled prompts with the present description, A, and with yours, B. The \
other skills stay in the catalog, because they are the competition.`,
      task: `Write a B that names the job and ends with “Not for …”. Select **Run trials**: this task is \
done when B beats A. If you are stuck:

> Polishes a draft. Use when asked to polish, proofread, tighten or reword text, or to fix grammar \
(润色、修改病句). Not for translation or weekly reports.`,
      debrief: `Compare **Missed triggers** and **False triggers**, then look at the prompts that changed. \
At least six must change the same way before luck is an unlikely cause.

The result holds for the picker that you tested, and the matcher is no language model. If you tried many \
wordings on these prompts, check the winner on new ones.`,
    },
    keep: {
      title: 'Keep the winner',
      text: 'So far, the skill itself is unchanged.',
      task: 'Select **Use B**. The description should now say what the skill is “not for”.',
      debrief: `Keeping a winner changes only the description.

A win with keywords need not carry over. One small model got 37 of 42 right with A, and 37 with the \
suggested B. Its recorded trial is under **Edit prompts**. Test on the model that you use.`,
    },
    trivial: {
      title: 'Not every miss is a fault',
      text: `Suppose that a user asks, “Is it *its* or *it’s*?” The model answers rightly, in one line, \
and does not load \`polish-prose\`.`,
      task: 'What should you do?',
      a: 'Add “ALWAYS use this skill” to the description',
      b: 'Tell the model to load a skill on even a 1% chance',
      c: 'Nothing: it did not need the skill',
      debrief: `A model that skips a skill for a trivial prompt is not at fault. Pushing harder can trade \
misses for false triggers: Trials lets you measure that with the 1% instruction. Test with prompts where \
the body would change the answer.`,
    },
  },
  body: {
    title: 'What the body changes',
    summary: 'The description gets a skill picked. The body is what changes the answer.',
    rules: {
      title: 'Rules that you can see',
      text: `Read the body of \`weekly-report\`. It asks for things that no model would guess: a line that \
starts with \`Headline:\`, a table, and a line that starts with \`Need from you:\`.`,
      from: '1. **The headline',
      task: 'Select **Run**.',
      debrief: `Select **Play a run**, or connect a model, and look for those three marks. The small model \
in the recording wrote all three. Another might load the body and still ignore it: being picked and being \
followed each need their own test.`,
    },
    compare: {
      title: 'With and without',
      text: `A good answer does not show that the body helped: the model might have done as well without \
it. **Compare** sends one prompt twice, once with the description only and once with the body.`,
      task: 'Run the comparison. With no model, select **Open a recording**.',
      debrief: `The gap between answers with and without a body is what it buys.

Now select **Odds**. A body is not a command: it changes the odds of the next word. In the report’s \
recording, “Need” went from under 1% to 99%.

That is one answer from one small model. Use repeats and checks on yours.`,
    },
    write: {
      title: 'Write a rule worth its tokens',
      text: `“Write clearly” changes little, because the model would try to anyway. A useful rule is one \
that it could not guess, and that you can check.`,
      from: '## Tone',
      task: 'Add such a rule to the body. For example: “End with your mood, in one word.”',
      debrief: 'With a model connected, run the prompt again, and look for your rule in the answer.',
    },
    shorter: {
      title: 'Is shorter always better?',
      text: `You will hear that “more tokens dilute attention”. Treat that as a claim to test.

In one study, curated skills raised the pass rate from 33.9% to 50.5% (SkillsBench, arXiv 2602.12670). In \
another, it fell by up to 21% with 202 skills installed, but wrong picks drove the fall, not the extra \
tokens (arXiv 2605.24050). Both figures are from the abstracts.

In our recordings, one small model kept this rule among five other bodies, and amid 2,000 tokens of \
filler. That is a short context: test yours in **Compare**.`,
    },
  },
  files: {
    title: 'Files and scripts',
    summary: 'Move a section out of a body. Let a script read the data, so that the model need not.',
    move: {
      title: 'Move a section out',
      text: `Every request for Go code loads all of \`go-style\`, though few involve goroutines. A section \
that most tasks skip belongs in a file.`,
      from: '## Goroutines',
      task: 'Under the editor, open **Sections**. Move **Goroutines** to a file.',
      debrief: `The body keeps one line that says **when** to read the file. That line works like a \
description: if it is vague, the file is read always or never.

A read also costs one more request, so leave in the body what nearly every task needs.`,
    },
    data: {
      title: 'What the data would cost',
      text: `\`sales-analysis\` comes with 180 orders in a CSV. The model could read them and add them up \
itself.`,
      task: 'Select chip **3** of `sales-analysis`, to preview reading its files.',
      debrief: 'Once read, the CSV outweighs everything else, and is sent again with every later request.',
    },
    script: {
      title: 'Run the script instead',
      text: `Running a script is not reading it. Its source and its data stay outside, and only what it \
prints enters the context.`,
      task: `Select **Run script** above the editor, then **Run**. Python takes a few seconds to start. \
With a model connected, you can run the prompt instead, and approve the script.`,
      debrief: 'A script can print a short summary in place of thousands of tokens of rows, with exact sums.',
    },
    allowed: {
      title: 'Who allows a script?',
      text: `Many guides call the “allowed-tools” field a restriction. Claude Code’s documentation says \
otherwise: it **pre-approves** those tools, and takes none away.`,
      task: 'A skill that you downloaded lists Bash there. What does that mean in Claude Code?',
      a: 'It may run shell commands without asking you',
      b: 'It can use no tool but the shell',
      c: 'It has been checked, and is safe',
      debrief: `So read that field before you install a skill. Here it is only shown: no skill can approve \
its own scripts.

To test your own agent, list one tool, then ask the skill to use another.`,
    },
  },
  fifty: {
    title: 'Fifty skills',
    summary: 'Measure a large catalog, and see what real agents cut from it.',
    measure: {
      title: 'Measure the catalog',
      text: `Here are fifty skills, each described in about 100 Chinese characters.

A common rule of thumb puts such a catalog at 6,500 tokens, against a budget of 4,000: that is 2% of a \
200,000-token window. Do not take it on trust.`,
      task: 'How many tokens is the **Catalog** block in the bar?',
      debrief: `In the o200k_base tokenizer it is about 4,700, with names and markup. The tokenizer \
matters: on Chinese text, DeepSeek V3’s was measured at 0.83 times this one’s count, and an old Claude one \
at 1.26 times.

A count means little without its tokenizer. Connect your model to see what it reports.`,
    },
    codex: {
      title: 'What Codex cuts',
      text: `The 2% is advice. The Standard agent draws the line, and sends everything anyway. Codex 0.177 \
goes to the other extreme: by default it sends no descriptions at all.`,
      task: 'Open **Agent** and choose **Codex**.',
      debrief: `By default, the model sees only the name. Now select **Send descriptions too**. Codex \
enforces the 2%, at four bytes a token, and a Chinese character takes three. It cuts each description’s \
end, where “不用于” (not for) stands. So put the words that matter most at the start.`,
    },
    claudeCode: {
      title: 'What Claude Code cuts',
      text: `Many guides still give Claude Code’s budget as 2%. Its documentation of August 2026 says 1%, \
and users report that it is counted in characters: 8,000 for this window.

The agent is now Claude Code. Chinese says much in few characters, so the same catalog fits.`,
      task: 'Select the **Window** meter, and set the window to 100000.',
      debrief: `The line under the bar counts the loss. Claude Code keeps every name, and drops whole \
descriptions, least-used first.

Budgets change between versions. To test your own agent, ask it to quote the description of a skill that \
you rarely use.`,
    },
    tooMany: {
      title: 'How many is too many?',
      text: `Common advice says 20 to 50 skills at most. The studies give no safe number. One found that \
picks grow steadily worse with the logarithm of the number of skills, and that over-general skills capture \
requests (arXiv 2605.16508). Another saw a cliff (arXiv 2601.04748).

So measure your own: **Trials** can plot accuracy against the number of skills. And switch off the skills \
that you do not use.`,
    },
  },
  longChats: {
    title: 'Long conversations',
    summary: 'A loaded body stays. Three ways to make room: unload, fork, compact.',
    load: {
      title: 'Load one skill',
      text: `Loading on demand puts a cost off. It does not take it back. This lesson is one conversation, \
so stay in the same chat.`,
      task: 'Run the prompt in the box.',
    },
    change: {
      title: 'Change the subject',
      text: 'The report is done. Now for something else.',
      prompt: 'Write a Go function that reads a JSON config file.',
      task: 'Run the next prompt.',
      debrief: `A new subject takes nothing out: each body loaded in this chat goes with every later \
request. Under **What the model sees** is a plot of what that adds up to.`,
    },
    unload: {
      title: 'Unload',
      text: `This lesson has switched on **step-level loading**, so you or the model can take a body out \
again.`,
      task: 'Open the **⋯** menu beside a loaded skill, such as `go-style`, and choose **Unload from this chat**.',
      debrief: `The bar shrank, and those rules are gone. There is a catch: a provider’s cache reuses only \
an unchanged start of the context, so all that follows the gap is paid for afresh, once.`,
    },
    fork: {
      title: 'Fork',
      text: `Better still is a body that never comes in. \`code-review\` sets \`context\` to \`fork\`, so \
it runs in a fresh context of its own. Not every agent honours that field.`,
      task: 'Run the prompt in the box.',
      debrief: `The fork has its own small bar, and only its result joined yours. The catch: it saw none \
of your conversation, so it must be handed all that it needs.`,
    },
    fill: {
      title: 'Fill the window',
      text: `Sooner or later the window is full, and something must go. You can bring that moment forward. \
(The catalog’s meter will complain too, since its budget is a share of the window.)`,
      task: `Select the **Window** meter, and set the window to the bar’s present total. Run the prompt. \
When asked, drop the oldest turns or, with a model, compact them into a summary.`,
      debrief: `The timeline says what was lost. A body can vanish with the turn that loaded it, and the \
model then stops following it.

After a summary, Claude Code puts back the first 5,000 tokens of each loaded skill, up to 25,000 in all. \
That is one more reason to put the main rules first.`,
    },
    clash: {
      title: 'When two bodies disagree',
      text: `Bodies that stay can also clash. One asks for an answer that starts “Headline:”, another for \
“Bottom line:”.

In our recording, one small model favoured the body that was loaded last: 61% to 2% in one order, and 42% \
to 8% in the other. A large model may differ.

With no model connected, open it from **More recordings**. With one, compare the two skills in each order.`,
    },
  },
  catalog: {
    title: 'A whole catalog',
    summary: 'Check every skill at once, find the one that takes others’ prompts, and mend it.',
    find: {
      title: 'Find the thief',
      text: `Skills compete, so a description is only good or bad among the others. This view tries every \
labelled prompt on the whole catalog.`,
      task: 'Select **Check with keywords**. Which skill takes the most prompts from the others?',
      debrief: `**Taken** counts a skill’s false triggers, and **Lost** its misses. One vague card can \
cause the misses of several good ones, so start with the worst thief.`,
    },
    mend: {
      title: 'Mend it in place',
      text: 'Select `polish-prose` in the table. The figures follow as you type.',
      task: `Give it a narrower description, with a “Not for …”. If you are stuck:

> Polishes a draft. Use when asked to polish, proofread or fix grammar. Not for translation or reports.`,
      debrief: `Look at what it still loses, too: a total can hide that. Under the table of skills, you \
can review all your edits as one, and download a patch for your repository.`,
    },
    shorten: {
      title: 'Make it shorter',
      text: `Every card is paid for in every request. **Shorten all** looks for the words that earn no \
picks. It chooses its cuts on some prompts, and judges them on the others.`,
      task: 'Keywords say that a shorter catalog is no worse. What next?',
      a: 'Publish it',
      b: 'Check it with the model that you use',
      c: 'Shorten it again',
      debrief: `Keywords are free and quick, but they are no language model. Use them to find candidates, \
and **Check with a model** to decide.`,
    },
  },
  realAgents: {
    title: 'What real agents send',
    summary: 'One folder, six agents, six different requests. One of them sends no descriptions.',
    prop: {
      description: 'Writes meeting minutes. Use when the user asks for minutes or a record of a meeting.',
      body: 'List what was decided, then who does what by when.',
    },
    first: {
      title: 'The agent talks first',
      text: `The skill format says what is in the folder. Each agent decides what to send. Codex, Gemini \
CLI and OpenCode were run against a test server, to see.`,
      task: 'Open **Agent** and choose **Gemini CLI**.',
      debrief: `Read the line under the bar. The real program sends about 7,900 tokens of its own, far \
more than these cards. A small catalog is cheap. Being picked from it is the hard part.`,
    },
    name: {
      title: 'A name is all it has',
      text: `The agent is now Codex. \`scribe\` has a good \`description\`, and the prompt asks for its \
very job.`,
      task: 'Guess whether it will load. Then select **Run**.',
      debrief: `By default, Codex 0.177 sends only names. “scribe” alone is too little for the keyword \
matcher, and a language model must guess.`,
    },
    help: {
      title: 'Give it something to go on',
      text: 'A name such as “meeting-minutes” would work under every agent. Codex also has a setting.',
      task: 'Rename the skill, or select **Send descriptions too**. Then select **Run**.',
      debrief: 'You cannot change your users’ settings, so let the name say what the skill is for.',
    },
    another: {
      title: 'Another agent, another request',
      text: `The agent is now Claude Code. This one was not run: it follows its documentation, and its \
users’ logs.`,
      task: 'Select **Run**, then open **What the model sees**.',
      debrief: `Claude Code puts the catalog in the first user message, and the body comes back as another. \
Gemini CLI and OpenCode put the catalog in the system prompt. Codex has no loading tool: it reads the file.`,
    },
    all: {
      title: 'Write for all of them',
      text: 'Your skill works under one agent, and you are about to publish it.',
      task: 'What is sent in full by every one of these agents?',
      a: 'Its description',
      b: 'Any field in its frontmatter',
      c: 'Neither: test under each agent',
      debrief: `One agent omits descriptions, and two more drop them when the catalog is large. Choose a \
telling name, put the main words first, and check again when an agent has a new version.`,
    },
  },
  yourSkill: {
    title: 'A skill of your own',
    summary: 'Write one, test it, and take it with you.',
    write: {
      title: 'Write it',
      text: `Think of something that you have explained to a model more than twice.

- The **description** says what it does, when to use it, and what it is not for.
- The **body** holds the rules that a model could not guess, the main ones first.`,
      task: `Open **Add**, and choose **New skill from a template**. Replace the description and the body \
with your own, in any language.`,
      debrief: 'That is all a skill needs. If its row shows an error or a warning, read it before you go on.',
    },
    test: {
      title: 'Test the switch',
      text: 'The samples are still here, as competition.',
      task: 'Type a prompt as you really would, without the skill’s name, and run it.',
      debrief: `Was your skill picked? If not, add the words that you typed to its description. Then try a \
near miss, which should load something else, or nothing.`,
    },
    take: {
      title: 'Take it with you',
      text: `A skill is only a folder. Unpack the download into the place where your agent keeps its \
skills.`,
      task: 'Keep your skill free of errors and warnings, and download it here.',
      debrief: `When it misfires in real use, save the prompt. A few dozen of those make a set for Trials.`,
    },
  },
});
