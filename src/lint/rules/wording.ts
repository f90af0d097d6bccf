import m from '#messages/findings';
import { scanMarkdown } from '../../skills/markdown';
import type { SkillRule } from '../rule';

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** The start of a text, with no-break and wide spaces as plain ones. */
const wordsOf = (text: string): string => text.slice(0, 2000).replace(/\s/g, ' ');

/** What users might say is quoted in many descriptions, and is not the skill's own voice. */
const QUOTED = /"[^"]*"|“[^”]*”|「[^」]*」|『[^』]*』|‘[^’]*’|`[^`]*`|(?<!\w)'(?:[^']|'(?=\w))*'(?!\w)/g;

const NOT_FOR =
  /\b(?:not|never|don't)\s+(?:use|for|when)\b[^.;]*|(?:不适用|不用于|不适合|不要用|请勿)[^。；]*/gi;

const TRIGGER = anyOf(
  /\b(?:when|whenever|trigger(?:s|ed)?|invoked?|activates?|proactively)\b/,
  /\b(?:use|used|apply|load)\s+(?:(?:this|it)\s+)?(?:skill\s+)?(?:only\s+)?(?:for|if|to|on|in|at|before|after|during|while|any)\b/,
  /\b(?:if|any ?time)\s+(?:the |a )?(?:user|you|someone|asked)|\b(?:useful|ideal|best|suitable)\s+for\b/,
  /[当當在].{1,80}[时時]|[时時]候?[，,]?[请請应]?(?:使用|[调調]用|[启啟]用|加载|激活)/,
  /[适適][用合]|用[于於]|[触觸][发發]|[场場]景|如果|用[户戶](?:要求|需要|提到|想|询问|请求|说|希望)|場合|ときに/,
);

const TRIGGER_IN_BODY = anyOf(
  /^#+\s*(?:\S+\s)?when (?:to (?:use|activate|invoke|trigger)(?: (?:this|it|the))?(?: skill)?|this skill (?:applies|activates))\W*$/,
  /^#+\s*(?:triggers?|trigger (?:words|phrases|conditions|keywords)|activation)\W*$/,
  /(?<!not |n't )\b(?:use|invoke|activate|load|trigger) this skill (?:only )?(?:when|whenever|if|for)\b/,
  /\bthis skill (?:should be used|is used|is triggered|activates|triggers|applies) (?:when|whenever|if|for)\b/,
  /^\W*(?:use|trigger|activate)s? (?:this |it )?when(?:ever)? (?:the |a )?user/,
  /^[#*\s\d.、一二三]*(?:何[时時]使用|什么时候使?用|使用[时時][机機]|(?:使用|[适適]用|[触觸][发發])[场場]景|[触觸][发發](?:条件|條件|[词詞]|时机|方式))/,
  /[时時]候?[，,]?[请請应]?(?:使用|[调調]用|[启啟]用|[触觸][发發]|激活|加载)(?:本|此|该|該|这个)\s?(?:技能|skill)/,
  /^[-*\s]*[当當]用[户戶].{1,60}[时時][，,]?(?:使用|[触觸][发發])[。.]?$|(?:本|此|该)技能(?:适用于|用于|在.{1,60}时(?:使用|触发))/,
);

const FIRST_PERSON = anyOf(
  /(?<!\b(?:do|can|should|am|type|phase|part|level|class|tier|war) )\b(?:I|we)(?:['’](?:m|ll|ve|d|re)\b| (?!(?:and|or|to|of|in)\b)[a-z]{2,})/,
  /\b(?:let|ask|use|call) me\b|\bmy (?:job|role|purpose|goal|task)\b/,
  /(?<![自帮幫给給替为為让讓])我[们們]?(?:可以|能|[会會]|[将將]|[来來]|是|[帮幫]|擅[长長]|[负負][责責]|[为為][你您]|提供|的(?:任务|职责))|[让讓]我[来來帮幫]/,
);

export const WORDING_RULES: SkillRule[] = [
  {
    id: 'no-trigger',
    severity: 'hint',
    *check({ skill: { description, whenToUse, modelInvocable }, field }) {
      if (
        !description ||
        whenToUse ||
        !modelInvocable ||
        TRIGGER.test(wordsOf(description).replace(NOT_FOR, ''))
      )
        return;
      // It goes into the skill, so it is in the skill's language.
      const example = /\p{sc=Han}/u.test(description) ? '当用户……时使用' : 'Use when …';
      const message = m.wording.noTrigger({ example });
      yield { at: field('description')?.keySpan, message };
    },
  },
  {
    id: 'first-person',
    severity: 'hint',
    *check({ skill, field }) {
      const [words] = FIRST_PERSON.exec(wordsOf(skill.description ?? '').replace(QUOTED, '…')) ?? [];
      if (words) yield { at: field('description')?.keySpan, message: m.wording.firstPerson({ words }) };
    },
  },
  {
    id: 'trigger-in-body',
    severity: 'hint',
    *check({ skill, text, frontmatter: { bodyStart } }) {
      if (!skill.modelInvocable) return;
      const { lines } = scanMarkdown(text.slice(bodyStart));
      const line = lines.find((each) => !each.fenced && TRIGGER_IN_BODY.test(wordsOf(each.text)));
      if (!line) return;
      const start = bodyStart + line.start;
      const message = m.wording.triggerInBody();
      yield { at: { start, end: start + line.text.length }, message };
    },
  },
];
