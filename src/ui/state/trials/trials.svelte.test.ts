import { expect, onTestFinished, test } from 'vitest';
import { scripted, skill } from '../../../experiments/fixtures/model';
import { obstacleTo } from '../../../experiments/picks/cautions';
import { afresh } from '../../../experiments/picks/experiment';
import { example, wanting } from '../../../experiments/picks/fixtures';
import { matcher } from '../../../models/matcher';
import { readSkill } from '../../../skills/manifest';
import { emptyWorkspace } from '../../../workspace/workspace';
import { Notices } from '../notices.svelte';
import { OpenWorkspace } from '../open-workspace.svelte';
import { Selection } from '../selection.svelte';
import { SkillEdits } from '../skill-edits.svelte';
import { TrialForm } from './trial-form.svelte';
import { TrialHistory } from './trial-history.svelte';

const TWO = [skill('polish', 'About polish.'), skill('translate', 'About translate.')];

function open(pickExperiments = [], held = TWO) {
  const skills = held.map(({ id, path, entry, files }, position) => ({
    id,
    path,
    entry,
    files,
    position,
    enabled: true,
    imported: '',
  }));
  const workspace = new OpenWorkspace({
    ...emptyWorkspace(crypto.randomUUID(), 'W'),
    skills,
    pickExperiments,
  });
  const read = () => workspace.skills.all.map((held) => ({ ...readSkill(held), id: held.id }));
  const analysis = { skills: read(), enabled: read(), skill: (id) => read().find((one) => one.id === id) };
  const notices = new Notices();
  const edits = new SkillEdits({ workspace, notices });
  const uses = {
    workspace,
    analysis,
    notices,
    edits,
    connection: { model: matcher },
    selection: new Selection(workspace),
    sets: { prompts: [wanting('polish', 'Tighten')] },
    runner: { busy: false, running: null },
  };
  let made;
  onTestFinished(
    $effect.root(() => {
      const form = new TrialForm(uses);
      made = { form, history: new TrialHistory({ ...uses, form }) };
    }),
  );
  return { ...uses, ...made };
}

test('a skill’s results leave the screen with it, and come back with it', () => {
  const ran = example(2);
  const { form, history } = open([ran]);
  expect(history.shown).toBe(ran);
  history.show(ran);
  form.choose('translate');
  expect(history.shown).toBeUndefined();
  history.show(ran);
  expect([history.shown, form.skill.id]).toEqual([ran, 'polish']);
});

test('a change of profile takes the variants and results to the copies that it reads', () => {
  const copies = TWO.flatMap((one) =>
    ['.agents', '.claude'].map((agent) => ({
      ...one,
      id: agent + one.id,
      path: `${agent}/skills/${one.id}`,
    })),
  );
  const { form, history, workspace } = open([], copies);
  const variantsIn = (agent, description = 'New.') => [
    { edits: TWO.map(({ id }) => ({ skill: agent + id, description })) },
  ];
  form.choose('.agentspolish');
  form.setChallengers(variantsIn('.agents'));
  const ran = form.whole();
  workspace.pickExperiments.put(ran);
  workspace.configure({ profile: 'claude-code' });
  expect([form.skill.id, form.challengers, history.shown]).toEqual([
    '.claudepolish',
    variantsIn('.claude'),
    ran,
  ]);
  form.setChallengers(variantsIn('.claude', 'Newer.'));
  workspace.configure({ profile: 'standard' });
  expect(form.challengers).toEqual(variantsIn('.agents', 'Newer.'));
});

test('a sample of a large set is asked once, and the whole set three times', () => {
  const { form, sets, connection, analysis } = open();
  analysis.enabled = analysis.skills;
  connection.model = scripted(() => ({ text: '' }));
  sets.prompts = Array.from({ length: 300 }, (_, at) =>
    wanting(at < 6 ? 'polish' : 'translate', `No. ${at}`),
  );
  const size = () => [form.focused().cases.length, form.focused().repeats];
  expect(size()).toEqual([30, 1]);
  form.allPrompts = true;
  expect(size()).toEqual([300, 3]);
});

test('once a model has been asked afresh, its next trials share those answers and no older ones', () => {
  const { form, connection, workspace } = open();
  connection.model = scripted(() => ({ text: '' }));
  const first = form.whole();
  const again = afresh(first);
  workspace.pickExperiments.put(again);
  workspace.pickExperiments.put({ ...first, startedAt: '2999-01-01T00:00:00.000Z' });
  expect(form.whole().seed).toBe(again.seed);
  connection.model = matcher;
  expect(form.whole().seed).toBe(first.seed);
});

test('with no draft, B is the one that was run', () => {
  expect(open([example(2)]).form.challengers).toEqual([
    { edits: [{ skill: 'polish', description: 'Edits prose.' }] },
  ]);
});

test('“Use B” writes the name, the folder and the description, and one undo takes all back', () => {
  const { form, analysis, edits } = open();
  form.use({ edits: [{ skill: 'polish', name: 'proofread', description: 'Edits prose.' }] }, 'B');
  expect(analysis.skill('polish')).toMatchObject({
    path: 'proofread',
    name: 'proofread',
    description: 'Edits prose.',
  });
  edits.undo();
  expect(analysis.skill('polish')).toMatchObject({
    path: 'polish',
    name: 'polish',
    description: 'About polish.',
  });
});

test('“Use B” renames every copy of a skill, so that it stays one skill', () => {
  const { form, workspace, analysis } = open();
  const polish = workspace.skills.get('polish');
  workspace.skills.put({ ...polish, path: 'r/.agents/skills/polish' });
  workspace.skills.put({ ...polish, id: 'copy', path: 'r/.claude/skills/polish' });
  form.use({ edits: [{ skill: 'polish', name: 'proofread' }] }, 'B');
  expect(analysis.skill('copy')).toMatchObject({ path: 'r/.claude/skills/proofread', name: 'proofread' });
});

test('a name that is taken changes nothing, and says so', () => {
  const { form, analysis, notices } = open();
  form.use({ edits: [{ skill: 'polish', name: 'translate', description: 'Edits prose.' }] }, 'B');
  expect(analysis.skill('polish').description).toBe('About polish.');
  expect(notices.all.at(-1).text).toContain('already called translate');
});

test('“Use B” does not make a skill a copy of another, by giving it that one’s folder name', () => {
  const { form, workspace, analysis, notices } = open();
  workspace.skills.put({ ...workspace.skills.get('polish'), path: 'r/.claude/skills/prose' });
  workspace.skills.put({ ...workspace.skills.get('translate'), path: 'r/skills/edit', enabled: false });
  form.use({ edits: [{ skill: 'polish', name: 'edit' }] }, 'B');
  expect(analysis.skill('polish')).toMatchObject({ path: 'r/.claude/skills/prose', name: 'polish' });
  expect(notices.all.at(-1).text).toContain('already called edit');
  form.use({ edits: [{ skill: 'polish', name: 'prose' }] }, 'B');
  expect(analysis.skill('polish').name).toBe('prose');
});

test('undoing a variant’s removal keeps what the others have become since', () => {
  const { form } = open();
  const [b, c, later] = ['B', 'C', 'C, later'].map((description) => ({
    edits: [{ skill: 'polish', description }],
  }));
  form.choose('polish');
  form.setChallengers([b, c]);
  const undo = form.removeChallenger(0);
  form.setChallengers([later]);
  undo();
  expect(form.challengers).toEqual([b, later]);
});

test('a blank edit to a skill that is gone does not block the run', () => {
  const { form, analysis } = open();
  analysis.enabled = analysis.skills;
  form.choose('polish');
  form.setChallengers([{ edits: [{ skill: 'deleted', description: '' }] }]);
  expect(obstacleTo(form.whole())).toBeNull();
});

test.each(['descriptions', 'catalog', 'growth', 'instruction'])('a stored %s experiment opens', (kind) => {
  const ran = example(2, { kind });
  const { history } = open([ran]);
  history.show(ran);
  expect(history.shown).toBe(ran);
});

test('“Use B” writes a rival’s description only while trials send it', () => {
  const { form, analysis } = open();
  const variant = { edits: TWO.map(({ id }) => ({ skill: id, description: 'New.' })) };
  const descriptions = () => TWO.map(({ id }) => analysis.skill(id).description);
  form.choose('polish');
  analysis.enabled = analysis.skills.slice(0, 1);
  form.use(variant, 'B');
  expect(descriptions()).toEqual(['New.', 'About translate.']);
  analysis.enabled = analysis.skills;
  form.use(variant, 'B');
  expect(descriptions()).toEqual(['New.', 'New.']);
});

test('two skills of one name are two choices, and a skill’s copies are one', () => {
  const paths = ['r/.agents/skills/polish', 'r/.claude/skills/polish', 'other/polish'];
  const { form } = open(
    [],
    paths.map((path) => ({ ...TWO[0], id: path, path })),
  );
  expect([...form.labels.values()]).toEqual(['polish (r/.agents/skills/polish)', 'polish (other/polish)']);
});
