// The words that prompt files use for their columns, lists and labels, as found in public repositories.

export const fold = (text: string): string =>
  text.normalize('NFKC').replaceAll('\uFE0F', '').trim().toLowerCase();

/** "shouldNotTrigger", "should_not_trigger" and "2. Should NOT trigger (5)" all become "should not trigger". */
export const wordsOf = (name: string): string =>
  fold(name.replaceAll(/([a-z])([A-Z])/g, '$1 $2'))
    .replaceAll(/n['’]t\b/g, ' not')
    .replaceAll(/\([^()]*\)|^[\d一二三四五六七八九十]+[.、)]/g, ' ')
    .replaceAll(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** Best first: a file with both `prompt` and `text` means the former. */
const HEADINGS = {
  prompt:
    'query prompt userprompt userquery testprompt testquery prompttext userinput userrequest usermessage usersays ' +
    'question input request message utterance phrase queries prompts questions inputs requests utterances phrases ' +
    '提示词 提示詞 用户输入 用戶輸入 用户提问 用户问题 用户请求 测试输入 测试问题 测试语句 测试提示词 输入内容 ' +
    '问题 問題 提问 查询 输入 輸入 请求 提示 问法 话术 text task q content user',
  expected:
    'expectedskill expectedskills expectedskillname expectskill targetskill correctskill goldskill skillused owner ' +
    'routeto shouldrouteto 期望技能 预期技能 預期技能 目标技能 期望skill 预期skill',
  trigger:
    'shouldtrigger shouldload shouldactivate shouldfire 是否触发 是否觸發 是否应触发 是否应该触发 应触发 应该触发',
  forbidden: 'notskillused forbiddenskill forbiddenskills forbidden excludedskills',
  skill: 'skill skills skillname skillid 技能 技能名 技能名称 skill名称 所属技能 被测技能',
  answer:
    'expectedoutput expectedbehavior expectedbehaviour expectedanswer expectedresponse 预期输出 期望输出 预期行为',
  origin: 'labelledby labeledby',
} as const;

type Known = keyof typeof HEADINGS;

const KNOWN = new Map(
  (Object.keys(HEADINGS) as Known[]).flatMap((meaning) =>
    HEADINGS[meaning].split(' ').map((key, rank) => [key, { meaning, rank }] as const),
  ),
);

const lastKey = (name: string): string => name.slice(name.lastIndexOf('.') + 1) || name;

const keyOf = (name: string): string => wordsOf(name).replaceAll(' ', '');

/** A nested key, such as `vars.request`, is known by all of it or by its end, and 用户问法 as 问法. */
export const knownHeading = (name: string): { meaning: Known; rank: number } | undefined =>
  KNOWN.get(keyOf(name)) ??
  KNOWN.get(keyOf(lastKey(name))) ??
  KNOWN.get(keyOf(name).replaceAll(/^(?:用户|测试|示例)+|(?:内容|示例|文本)$/g, ''));

const PICKING = '(?:trigger|activat|invo[kc]|fire|load|match|select|rout|pick|use\\b|used\\b|apply|call)\\w*';
const PICKING_ZH = '(?:触发|觸發|激活|命中|调用|調用|加载|匹配|路由)';

const NEGATIVE = new RegExp(
  `\\b(?:(?:not|no|non|never|anti|false) (?:be |to )?${PICKING}|(?:should|must|do) not$|not expected|` +
    'cannot (?:be )?trigger\\w*|false positives?|(?<!false )negatives?|neg|' +
    'near (?:miss|neighbou?r)\\w*|nontriggers?|out of scope|off topic|unrelated|irrelevant|distractors?|decoys?|' +
    '(?:an)?other skills?|counter ?examples?|(?:should|must) (?:skip|ignore|reject|avoid)|^(?:skip|forbidden|excluded?))\\b|' +
    `(?:不|非|勿|未|误|禁止).{0,3}${PICKING_ZH}|无[需须]${PICKING_ZH}(?!词|.*(?:工具|脚本))|[反负負](?:例|向|样本|面)|其[他它]技能|干扰(?:项|样本|用例)`,
);
const POSITIVE = new RegExp(
  `\\b(?:(?:should|must|will|expected to) (?:still )?(?:be )?${PICKING}|positives?|pos|in scope|^should$)\\b|` +
    `(?<![不非无])(?:[应應][该該当]?|必须|需要?|会)${PICKING_ZH}|正(?:例|向|样本|面)`,
);

const ABOUT_PICKING = new RegExp(`\\b${PICKING}|${PICKING_ZH}`);

/** These tell how a prompt is worded, and nothing of its pick. */
const NO_KEYWORDS = /\bno trigger (?:word|phrase|keyword)s?\b|[不未].{1,3}触发词/;

function polarityOfWords(name: string): boolean | undefined {
  const words = wordsOf(name).replace(NO_KEYWORDS, '');
  const rest = words.replace(new RegExp(NEGATIVE, 'g'), '').replaceAll(/不[应應][该該当]?/g, '');
  const [no, yes] = [NEGATIVE.test(words), POSITIVE.test(rest)];
  return no === yes ? undefined : yes;
}

/**
 * Whether a list's name or a label's value says "pick it" or "do not". Undefined when it says neither, or both.
 * A label in brackets counts, and words of picking say most: "Near misses (should still trigger)" is a yes.
 */
export function polarityOf(name: string): boolean | undefined {
  const bracketed = fold(name).match(/(?<=\()[^(),;—]+(?=[),;—])/g) ?? [];
  const labels = [name, ...bracketed.filter(isOnlyLabel)].filter(
    (part) => polarityOfWords(part) !== undefined,
  );
  const label = labels.find(isAboutPicking) ?? labels[0];
  return label === undefined ? undefined : polarityOfWords(label);
}

export const isAboutPicking = (text: string): boolean => ABOUT_PICKING.test(wordsOf(text));

/** "Negative feedback" has a label's word in it, and may yet be a topic. */
export const mayBeTopic = (name: string): boolean =>
  !isOnlyLabel(name) && !ABOUT_PICKING.test(wordsOf(name.replaceAll(/[(（]/g, ' ')));

const ABOUT_EXPECTING = /\b(?:expect\w*|should|labels?|target|gold|truth)\b|预期|預期|期望|标签|標籤/;
const OUTCOME = /\b(?:actual\w*|observed|got|predicted|did|was|loaded|triggered|passed)\b|实际|實際/;

/** A heading that promises a label, though it is none of the known ones: `skill_should_trigger`, `预期触发`. */
export function promisesLabel(name: string): boolean {
  const words = wordsOf(name);
  if (ABOUT_EXPECTING.test(words) || polarityOf(name) !== undefined) return true;
  return ABOUT_PICKING.test(words) && !OUTCOME.test(words);
}

export const isNegated = (name: string): boolean =>
  polarityOf(name) === false || /\b(?:not|no|none|unexpected|silent|silence|abstain)\b/.test(wordsOf(name));

/** Whether a true under this heading is about the pick, as under `expected` and not under `expect_error`. */
export const asksAboutPick = (name: string): boolean =>
  (!/\b(?:tools?|scripts?|search|files?)\b/.test(wordsOf(name)) &&
    (ABOUT_PICKING.test(wordsOf(name)) || polarityOf(name) !== undefined)) ||
  /^(?:expect\w*|should|labels?|target|gold|ground|truth|skills?|results?|outcome|is|not?|none|silent|abstain|预期|預期|期望|标签|標籤|结果| )+$/.test(
    wordsOf(name),
  );

/** A heading that sets its prompts apart from those above it, without saying what they expect. */
export const isDoubtful = (name: string): boolean =>
  /\b(?:not|never|except|borderline|ambiguous|maybe)\b|不[应應要会该]|模糊|除外/.test(wordsOf(name));

/** Columns that hold remarks and bookkeeping. Their values are still searched for labels. */
export const isRemark = (name: string): boolean =>
  name
    .split('.')
    .some((key) =>
      /^(?:|no|n|index|(?:\w+ )?(?:id|name)|title|description|notes?|comments?|reason|why|rationale|files|setup|context|assertions|expectations|checks|rubric|criteria|language|lang|locale|split|source|序号|编号|备注|说明|原因|理由)$/.test(
        wordsOf(key),
      ),
    );

/** Lists and sections that hold settings or prose, and no prompts. */
export const isAside = (name: string): boolean =>
  /(?:\b(?:concepts?|patterns?|keywords|tags|files|providers|models|variants|verdict|assertions|expectations|graders|metrics|config|settings|metadata|notes?|criteria|usage|instructions|setup|summary|results|references|changelog|method|scoring)|^routing|^how to .*|说明|备注|标准|方法|结果)$/.test(
    wordsOf(name),
  );

const WRAPPING =
  /\b(?:(?:test|case|eval|evaluation|prompt|example|item|row|scenario|trial|check|skill|sheet|sample|suite|group|question|request|input|utterance|phrase|task|set|trigger)s?\d*|quer(?:y|ies)|data|dataset|triggering|routing|activation|smoke|my|the|for|of|\d+)\b|测试|用例|提示词|问题|技能|示例|工作表\d*|触发/g;

/** A list's name without the words that any list of prompts might have. Empty when it has no others. */
export const withoutWrapping = (name: string): string => wordsOf(name).replace(WRAPPING, '').trim();

/** Words that are no column's and no label's, so they may be a list's own name: "Edge cases", "plant-care". */
export const isOwnName = (name: string): boolean =>
  !knownHeading(name) && !promisesLabel(name) && withoutWrapping(name) !== '';

const AROUND_LABEL =
  /\b(?:should|must|do|does|that|which|these|this|it|expected|activations?)\b|[的了应應该該当此本]|以下|下面|[预預]期|场景|情况|输入|例子|样本/g;

/** What is left of a heading or a key without its label: the "pdf" of `pdf_positive`. */
export const withoutLabel = (name: string): string =>
  wordsOf(name)
    .replace(new RegExp(NEGATIVE, 'g'), '')
    .replace(new RegExp(POSITIVE, 'g'), '')
    .replace(AROUND_LABEL, '');

/** A line that says "pick it" or "do not" and nothing else, so it needs no mark-up to be a heading. */
export const isOnlyLabel = (line: string): boolean =>
  polarityOf(line) !== undefined &&
  !/[:：]\W*[\p{L}\d]/u.test(line) &&
  withoutWrapping(withoutLabel(line)) === '';

/** Words that grade a label, and make no topic of it as "review" does. */
const GRADING =
  /\b(?:hard|easy|(?:clear|obvious|explicit|implicit)(?:ly)?|control|topic|here|though|any(?:thing)?)\b|典型|困难|明显|任何/g;

/** "Hard negative", "should not fire here" */
export const isGradedLabel = (words: string): boolean =>
  isOnlyLabel(words) || isOnlyLabel(wordsOf(words).replace(GRADING, ''));

/** A sentence about the list under it. */
export const pointsDown = (text: string): boolean =>
  /^\W*(?:(?:the following|these)\b|以下|下面|下列|这些)/i.test(text);

/** "These should not fire, as they are about Word" is a label. "These do not use the word PDF" may not be. */
export const isSureLabel = (name: string): boolean =>
  !isAboutPicking(name) ||
  name.split(/[,.;:()，。；：（）—–]| - /).some((clause) => {
    const yes = polarityOf(clause);
    if (yes === undefined) return false;
    if (isGradedLabel(clause) && !isEverydayLabel(clause)) return true;
    // "Should route to docx" is no yes.
    return (
      /\b(?:should|must)\b|[应應勿]|不要/.test(wordsOf(clause)) &&
      (!yes || /trigger|activat|触发|觸發/i.test(clause))
    );
  });

const AWAY =
  /\b(?:none|nothing(?! else)|neither|elsewhere|no skills?(?! name)|(?:different|sibling|adjacent|neighbou?r\w*) skills?|(?:to|a) sibling)\b|(?:其[他它]|别的|另一个?) ?(?:技能|skill)/;

/** It has the words of a yes, and may be none: "None of these should trigger", "Should route elsewhere". */
export const pointsAway = (label: string): boolean => polarityOf(label) === true && AWAY.test(wordsOf(label));

/** "Should route to docx" is a yes, but maybe not for the skill at hand. */
export const routesTo = (label: string): boolean =>
  polarityOf(label) === true &&
  /\brout\w* to (?!(?:this|the) skill|it$)|路由[到至给](?![本该此])/.test(wordsOf(label));

/** A label that may as well open a prompt: "Do not use", "No match", 未加载. */
export const isEverydayLabel = (words: string): boolean =>
  isAboutPicking(words) &&
  !/trigger|activat|invo[kc]|skill|should|must|expect|positive|negative|触发|觸發|激活|技能|[应應]/i.test(
    words,
  );

const SAID_OF = new RegExp(
  `^(.*?(?:\\b${PICKING}(?= )|${PICKING_ZH}))(?: for)?(?: the)? ?[\`*"“「]*([\\p{L}\\d][\\p{L}\\d:_-]*)`,
  'u',
);

/**
 * The word that a label is said of: the "pdf" of "Should not trigger pdf", and not of "No trigger (use pdf)".
 * In "Should not trigger for PDF files" it is a topic.
 */
export function objectOfLabel(text: string): string | undefined {
  const [said = '', label = '', word] = SAID_OF.exec(fold(text)) ?? [];
  if (word === undefined || !isOnlyLabel(label)) return undefined;
  const object = word.replace(/:$|(?<=\w)\p{sc=Han}+$/u, '');
  const after = fold(text).slice(said.length - word.length + object.length);
  if (/[-_:]/.test(object) || /^(?:`| ?skill| ?技能)/.test(after)) return object;
  const signs = [said.startsWith(' for ', label.length), !text.includes(object), /^ ?\p{L}/u.test(after)];
  return signs.filter(Boolean).length > 1 ? undefined : object;
}

/** Spreadsheets write their booleans in the user's language. */
const YES =
  /^(y|yes|t|true|1([.,]0+)?|on|ja|wahr|waar|oui|vrai|s[ií]|sim|verdadero|verdadeiro|vero|да|истина|是|对|真|はい|[✓✔✅√☑])$/u;
const NO =
  /^(n|no|f|false|0([.,]0+)?|off|nein|nee|falsch|onwaar|non|faux|não|falso|нет|ложь|否|不|不是|错|假|いいえ|[✗✘❌×☐])$/u;
/** "✅ Yes", "No (too vague)" */
const BESIDE_ANSWER = /^[✓✔✅✗✘❌] ?| ?[✓✔✅✗✘❌]$|(?<=.) ?\(.*\)$/gu;
const PICKED = new RegExp(`^(?:${PICKING}|${PICKING_ZH}|explicit|implicit|contextual)$`);
/** A label is a word or a few. More is a sentence that happens to hold one. */
const LONGEST_LABEL = 30;

/** A yes or a no that needs no heading to explain it, as "negative" does not and "true" does. */
export function readVerdict(text: string): boolean | undefined {
  if (text.length > LONGEST_LABEL || text.includes('是否')) return undefined;
  return polarityOfWords(text) ?? (PICKED.test(wordsOf(text)) || undefined);
}

export function readYesNo(text: string): boolean | undefined {
  const word = fold(text).replaceAll(BESIDE_ANSWER, '') || fold(text);
  if (YES.test(word)) return true;
  return NO.test(word) ? false : readVerdict(text);
}

export const isNoSkill = (text: string): boolean =>
  /^(none|null|nil|nothing|no[ _-]?skills?|\(none\)|n\/a|[-–—~/]|无|無|没有|无技能|不应?触发任何技能)$/u.test(
    fold(text),
  );
