import type { Subject } from '../../subject';

export default {
  name: 'version-bump',
  role: 'change',
  raisedBy: 'bump',
  small: true,
  decisions: [
    {
      topic: 'version-bump-breakage',
      text: 'What if the new version breaks the build or a test?',
      options: ['Adapt the code', 'Stop and report it'],
      recommended: 'Adapt the code',
      why: 'Adapting can be a much larger job than the bump.',
      category: 'scope',
      settledBy: 'breaking',
    },
    {
      topic: 'version-bump-others',
      text: 'May other packages change in the lock file too?',
      options: ['Only those that must', 'Refresh them all'],
      recommended: 'Only those that must',
      why: 'Many upgrades at once make faults hard to trace.',
      category: 'scope',
      settledBy: 'lock file, lockfile',
    },
  ],
} satisfies Subject;
