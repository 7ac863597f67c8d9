import type { Subject } from '../../subject';

export default {
  name: 'small-edit',
  role: 'fallback',
  small: true,
  decisions: [
    {
      topic: 'small-edit-reach',
      text: 'If the same thing turns up elsewhere in the code, should it change there too?',
      options: ['No, only where the task says', 'Yes, everywhere'],
      recommended: 'No, only where the task says',
      why: 'It keeps the change as small, or as complete, as you intend.',
      category: 'scope',
      settledBy: 'everywhere, across, throughout',
      unless: 'only, all',
    },
    {
      topic: 'small-edit-tests',
      text: 'Should a test cover this change?',
      options: ['Yes, add or update one', 'No test is needed'],
      recommended: 'Yes, add or update one',
      why: 'A test keeps the change from being undone by accident.',
      category: 'scope',
      settledBy: 'test',
      unless: 'readme, md, comment, docs',
    },
  ],
} satisfies Subject;
