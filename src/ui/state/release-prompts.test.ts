import { expect, test } from 'vitest';
import { textFile } from '../../skills/file-text';
import { withChosenOn } from '../../workspace/baseline';
import { withDescription } from '../../workspace/description';
import { withOriginals } from '../../workspace/skill-record';
import { emptyWorkspace } from '../../workspace/workspace';
import { OpenWorkspace } from './open-workspace.svelte';
import { releasePrompts } from './release-prompts';

test('prompts judge again, against the mark and the import, once no description differs there', () => {
  const files = [textFile('SKILL.md', '---\nname: a\ndescription: Imported.\n---\n')];
  const skill = { id: 'k', path: 'a', entry: 'SKILL.md', files, enabled: true, position: 0, imported: '' };
  const workspace = new OpenWorkspace({ ...emptyWorkspace('w', 'W'), skills: [skill] });
  const cards = [{ id: 'k', path: 'a', name: 'a', description: 'Marked.', whenToUse: null }];
  workspace.update({
    baseline: withChosenOn({ mark: { at: 't', cards, chosenOn: [] }, chosenOn: [] }, ['p']),
  });
  const held = () => [workspace.details.baseline.chosenOn, workspace.details.baseline.mark!.chosenOn];
  function reword(description: string) {
    workspace.skills.put(withOriginals(skill, withDescription(skill, description)));
    return releasePrompts(workspace);
  }

  reword('Cut.');
  expect(held()).toEqual([['p'], ['p']]);
  const takeBack = reword('Marked.');
  expect(held()).toEqual([['p'], []]);
  takeBack();
  reword('Imported.');
  expect(held()).toEqual([[], ['p']]);
});
