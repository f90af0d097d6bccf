// Every lesson, on a small projector, by the words on the screen.
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { barTokens, expect, runPrompt, skillRow, test } from './support/app';
import { lessonPanel, present, press, showStep } from './support/lesson';
import { setProfile } from './support/run';
import { downloadFrom } from './support/sharing';

test.use({ locale: 'zh-CN', viewport: { width: 1280, height: 720 } });
test.describe.configure({ timeout: 300_000 });

/** Presses each button in turn, by how its name begins. */
const pressing =
  (page: Page, ...names: string[]) =>
  async () => {
    for (const name of names) await press(page, new RegExp(`^${name}`));
  };
const run = (page: Page) => () => page.getByTestId('run').click();
const choose = (page: Page, answer: RegExp) => () =>
  lessonPanel(page).getByRole('button', { name: answer }).click();
const hint = (page: Page) => lessonPanel(page).getByRole('blockquote').innerText();
const previewFiles = (page: Page, skill: string) => () =>
  skillRow(page, skill)
    .getByRole('button', { name: /关联文件/ })
    .click();

async function type(page: Page, keys: string[], text: string) {
  await expect(page.locator('.monaco-editor .view-line').first()).toBeVisible({ timeout: 60_000 });
  await page.locator('.monaco-editor').getByRole('textbox').focus();
  for (const key of keys) await page.keyboard.press(key);
  await page.keyboard.insertText(text);
}
const append = (page: Page, text: string) => () => type(page, ['ControlOrMeta+End'], text);
const describeAs = (page: Page, text: string) =>
  type(page, ['ControlOrMeta+Home', 'ArrowDown', 'ArrowDown', 'End'], text);

async function setWindow(page: Page, tokens: number) {
  await press(page, /^窗口/);
  await page.getByLabel('上下文窗口（词元）').fill(String(tokens));
  await press(page, '完成');
}

test('lessons 1 to 6 can be finished in Chinese, with no key', async ({ page, site }) => {
  await present(page, site, '开始$');
  await showStep(page, '先问一个问题', run(page));
  await showStep(page, '追问一句', run(page));
  await showStep(page, '读一读请求', choose(page, /^全都有/));

  await showStep(page, '全部发出去', pressing(page, '加载：', '全部预加载'), ['全部预加载']);
  await showStep(page, '用到才发', run(page));
  await showStep(
    page,
    '每个回答都要守的规则',
    async () => {
      await pressing(page, '智能体：', '智能体设置')();
      await page.getByRole('textbox', { name: '系统提示词' }).fill('使用全角标点。');
      await press(page, '完成');
    },
    ['智能体设置'],
  );

  await showStep(page, '第 1 层：名片', () => describeAs(page, '要快'));
  await showStep(page, '第 2 层：正文', append(page, '不开玩笑。'));
  await showStep(page, '第 3 层：关联文件', append(page, '感谢团队。'));
  await showStep(page, '手动加载', previewFiles(page, 'weekly-report'));

  await showStep(page, '一个从不触发的技能', run(page));
  await showStep(page, '找出原因', choose(page, /没有被发送/));
  await showStep(page, '把触发条件挪过去', async () => describeAs(page, await hint(page)));
  await showStep(page, '再试一次', run(page));

  await showStep(page, '两个技能，一条提示词', run(page));
  await showStep(page, '测试更好的描述', async () => {
    await page.getByTestId('variant-b').fill(await hint(page));
    await press(page, /^运行测试/);
  });
  await showStep(page, '留下胜出的描述', pressing(page, '采用 B'));
  await showStep(page, '没触发不一定是错', choose(page, /^什么都不做/));

  await showStep(page, '看得见的规则', run(page));
  await showStep(page, '有正文和没正文', async () => {
    await press(page, /^打开实录/);
    await expect(page.getByText(/英文版示例技能.*未经翻译/)).toBeVisible();
  });
  await showStep(page, '写一条值得花词元的规则', append(page, '最后写出心情。'));
  await showStep(page, '越短越好吗？');
});

test('the other lessons can too, and end in a skill to download', async ({ page, site }) => {
  await present(page, site, '文件与脚本');
  await showStep(page, '移出一个章节', pressing(page, '章节', '把“并发”移到文件'));
  await showStep(page, '数据要花多少', previewFiles(page, 'sales-analysis'));
  await showStep(page, '改为运行脚本', async () => {
    await press(page, '运行脚本');
    await page.getByRole('dialog').getByRole('button', { name: '运行', exact: true }).click();
    await expect(page.getByRole('dialog')).toContainText('华东 219,660 元', { timeout: 90_000 });
    await page.keyboard.press('Escape');
  });
  await showStep(page, '谁来批准脚本？', choose(page, /不问你/));

  await showStep(page, '量一量技能目录', async () => {
    const box = lessonPanel(page).getByLabel('词元数');
    await box.fill(await page.getByTestId('budget-bar').locator('[data-layer=catalog] b').innerText());
    await box.press('Enter');
  });
  await showStep(page, 'Codex 砍掉什么', pressing(page, '智能体：', 'Codex'), ['Codex']);
  await showStep(page, 'Claude Code 砍掉什么', () => setWindow(page, 100_000));
  await showStep(page, '多少才算太多？');

  await showStep(page, '加载一个技能', run(page));
  await showStep(page, '换个话题', run(page));
  await showStep(page, '卸载', pressing(page, 'go-style 的更多操作', '从本次对话中卸载'), [
    '从本次对话中卸载',
  ]);
  await showStep(page, '子智能体', run(page));
  await showStep(page, '把窗口填满', async () => {
    await setWindow(page, await barTokens(page));
    await run(page)();
    await press(page, '丢掉最早的几轮');
    await expect(page.getByTestId('compaction')).toContainText('weekly-report');
  });
  await showStep(page, '两份正文打架');

  const worst = page.getByTestId('catalog-row').first();
  await showStep(page, '谁在抢活', async () => {
    await press(page, '用关键词检查');
    await expect(worst).toHaveAttribute('data-taken', /[1-9]/);
    await choose(page, new RegExp((await worst.getAttribute('data-skill'))!))();
  });
  await showStep(page, '就地修改', async () => {
    await worst.click();
    await page.getByTestId('catalog-description').fill(await hint(page));
  });
  await showStep(page, '再短一些', choose(page, /再检查/));

  await showStep(page, '智能体先开口', pressing(page, '智能体：', 'Gemini CLI'), ['Gemini CLI']);
  await showStep(page, '只有一个名称', run(page));
  await showStep(page, '给它一点线索', async () => {
    await press(page, '同时发送描述');
    await run(page)();
  });
  await showStep(page, '换个智能体，换种请求', run(page));
  await showStep(page, '为所有智能体而写', choose(page, /^都不一定/));

  const text =
    '---\nname: cat-names\ndescription: 给猫起名字。当用户新养了一只猫时使用。\n---\n给出三个名字。';
  await showStep(
    page,
    '写出来',
    async () => {
      await pressing(page, '添加', '从模板新建技能')();
      await page.getByRole('dialog').getByLabel('名称', { exact: true }).fill('cat-names');
      await press(page, '创建');
      await expect(lessonPanel(page)).toContainText('请写上你自己的描述。');
      await type(page, ['ControlOrMeta+A'], text);
    },
    ['从模板新建技能'],
  );
  await showStep(page, '测一测开关', () => runPrompt(page, '我的猫叫什么名字好？'));
  await showStep(page, '带走', async () => {
    const { content } = await downloadFrom(lessonPanel(page).getByRole('button', { name: '下载 cat-names' }));
    expect(strFromU8(unzipSync(content)['cat-names/SKILL.md']!)).toBe(text);
  });
  await expect(page.getByTestId('lesson-finished')).toContainText('完成了 3 个');
});

test('ticks hold across languages, and each language’s lesson has its own skills', async ({ page, site }) => {
  const [panel, prompt] = [lessonPanel(page), page.getByTestId('prompt')];
  const task = panel.getByTestId('task');
  await page.goto(`${site}?lang=en#learn/on-demand`);
  await press(page, 'Skip');
  await run(page)();
  await expect(task).toHaveAttribute('data-done', 'true');

  await page.goto(`${site}?lang=zh-CN#learn/on-demand`);
  await expect(panel).toContainText('用到才发');
  await expect(task).toHaveAttribute('data-done', 'true');
  await expect(prompt).toHaveValue(/^帮我写周报/);
  await expect(skillRow(page, 'full-width')).toBeVisible();
  // Looking into the editor costs no tick.
  await pressing(page, '课程菜单', '编辑这一课', '完成编辑', '下一步')();

  await page.goto(`${site}?lang=en#learn/on-demand`);
  await expect(panel).toContainText('A rule for every answer');
  await expect(skillRow(page, 'british-spelling')).toBeVisible();
  await press(page, 'Back');
  await expect(task).toHaveAttribute('data-done', 'true');

  // With no lesson in the address, the English workspace stays open. A reset starts afresh in Chinese.
  await page.goto(`${site}?lang=zh-CN#playground`);
  await expect(panel).toContainText('Send what is needed');
  await pressing(page, '课程菜单', '重置这一课')();
  await expect(panel).toContainText('全部发出去');
  await press(page, '跳过');
  await expect(task).toHaveAttribute('data-done', 'false');

  // A task that was moved in one language does not tick the one in its place in the other.
  await pressing(page, '课程菜单', '编辑这一课', '前移', '完成编辑', '开始上课')();
  await run(page)();
  await expect(task).toHaveAttribute('data-done', 'true');
  await page.goto(`${site}?lang=en#learn/on-demand`);
  await expect(panel).toContainText('Your ticks are kept');
  await expect(task).toHaveAttribute('data-done', 'false');

  // Nor does a question that was replaced in the English workspace, on a Chinese page.
  await page.goto(`${site}?lang=en#learn/text-box`);
  await expect(panel).toContainText('Send one question');
  await pressing(page, 'Skip', 'Skip')();
  await expect(page.getByTestId('save-state')).toHaveText(/saved/);
  await page.goto(`${site}?lang=zh-CN#playground`);
  await pressing(page, '课程菜单', '编辑这一课')();
  await panel.getByRole('textbox', { name: '问题' }).fill('Which is longest?');
  await expect(page.getByTestId('save-state')).toHaveText(/已保存/);
  await page.reload();
  await choose(page, /^Everything/)();
  await expect(task).toHaveAttribute('data-done', 'true');
  await page.goto(`${site}?lang=zh-CN#learn/text-box`);
  await expect(panel).toContainText('读一读请求');
  await expect(task).toHaveAttribute('data-done', 'false');

  // The settings that did a task outlast a change of language, though the step was first skipped.
  await page.goto(`${site}?lang=en#learn/fifty`);
  await pressing(page, 'Skip', 'Skip', 'Back')();
  await setProfile(page, 'Codex');
  await expect(task).toHaveAttribute('data-done', 'true');
  await page.goto(`${site}?lang=zh-CN#learn/fifty`);
  await expect(page.getByTestId('agent-button')).toContainText('Codex');
  await press(page, '下一步');
  await setWindow(page, 100_000);
  await pressing(page, '下一步', '上一步')();
  await expect(page.getByTestId('window-meter')).toContainText('10 万');
});
