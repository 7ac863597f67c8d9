import type { Subject } from '../../subject';

export default {
  name: 'language',
  role: 'stack',
  weight: 0.68,
  decisions: [
    {
      topic: 'language',
      text: 'Which programming language should it be written in?',
      options: ['Python', 'JavaScript', 'Bash', 'Go'],
      why: 'It decides what must be installed and who can maintain it.',
      category: 'tech_stack',
      settledBy: 'excel formula, in sql, apps script, applescript, batch file',
    },
  ],
} satisfies Subject;
