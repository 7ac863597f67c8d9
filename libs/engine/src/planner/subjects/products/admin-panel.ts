import type { Subject } from '../../subject';

export default {
  name: 'admin-panel',
  role: 'product',
  raisedBy: `admin panel, admin dashboard, admin interface, back office, backoffice, crud,
    management system, management platform, admin portal, user management, management tool`,
  hintedBy: 'management, manage, managing, records, tracker, tracking, track, database, registry',
  implies: ['database'],
  items: 'records',
  decisions: [
    {
      topic: 'admin-panel-fields',
      text: 'Which details should be kept about the {items}?',
      options: [],
      why: 'The fields shape the database, the forms and the search.',
      category: 'scope',
      settledBy: 'field, column',
    },
    {
      topic: 'admin-panel-actions',
      text: 'What can be done with the {items}?',
      options: [
        'Add, edit and delete',
        'Change status',
        'Bulk actions',
        'Import and export as Excel or CSV',
      ],
      multiple: true,
      why: 'Each action needs a screen and checks.',
    },
    {
      topic: 'admin-panel-search',
      text: 'How should the list be searched and filtered?',
      options: ['By keyword', 'By category or status', 'By date range', 'Sorted by any column'],
      multiple: true,
      why: 'Filters need indexed fields.',
      settledBy: 'filter*, search by',
    },
    {
      topic: 'admin-panel-roles',
      text: 'Which user roles are there, and what may each do?',
      options: [
        'One administrator',
        'Administrators and ordinary users',
        'Custom permissions for each role',
      ],
      why: 'Permissions touch every screen.',
      settledBy: 'role, permission, for me, personal, my',
    },
    {
      topic: 'admin-panel-reports',
      text: 'Which statistics or reports are needed?',
      options: [
        'Totals on a dashboard',
        'Charts of trends',
        'Printable reports',
        'A log of who changed what',
      ],
      multiple: true,
      why: 'Reports decide what must be recorded.',
      settledBy: 'report*, statistic',
    },
    {
      topic: 'admin-panel-deletion',
      text: 'Can deleted {items} be restored?',
      options: ['Yes, from an archive', 'No, after a confirmation'],
      recommended: 'Yes, from an archive',
      why: 'Mistaken deletions are common.',
      settledBy: 'soft delet*, restor*',
    },
  ],
} satisfies Subject;
