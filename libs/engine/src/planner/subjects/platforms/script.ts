import type { Subject } from '../../subject';

export default {
  name: 'script',
  role: 'platform',
  raisedBy: `script, program, automate, automation, automatically, utility, macro, cron job,
    batch job`,
  implies: ['language'],
  decisions: [
    {
      topic: 'script-input',
      text: 'What input does it work on, and where does that come from?',
      options: ['Files in a folder', 'A spreadsheet or CSV file', 'A database', 'A web API'],
      why: 'The source decides how data is read and what access is needed.',
      category: 'scope',
      settledBy: 'csv, folder, directory, database, api, stdin, json, file, spreadsheet',
    },
    {
      topic: 'script-output',
      text: 'What should it produce?',
      options: ['Text on the screen', 'A file', 'An email or message', 'Changes made in place'],
      why: 'The output is how you will know that it worked.',
      category: 'scope',
      settledBy: 'print*, output*, save*, email*, report',
    },
    {
      topic: 'script-trigger',
      text: 'How should it be started?',
      options: ['By hand', 'On a schedule', 'When something changes'],
      recommended: 'By hand',
      why: 'Unattended runs need scheduling, logs and alerts.',
      category: 'deployment',
      settledBy: `daily, nightly, hourly, weekly, monthly, every, cron, schedul*, manual*, once,
        one off, whenever`,
    },
    {
      topic: 'operating-system',
      text: 'Which operating system must it run on?',
      options: ['Linux', 'macOS', 'Windows'],
      multiple: true,
      why: 'Paths, schedulers and available commands differ between them.',
      category: 'deployment',
      settledBy:
        'linux, macos, mac, windows, ubuntu, debian, cross platform, bash, powershell, docker',
    },
    {
      topic: 'script-errors',
      text: 'What should happen when one step fails?',
      options: ['Log the error and continue', 'Stop at once', 'Retry, then alert someone'],
      recommended: 'Log the error and continue',
      why: 'A half-finished run can be worse than none.',
      settledBy: 'retry, retries, on error, on failure, fail*',
    },
    {
      topic: 'script-schedule',
      text: 'How often should it run?',
      options: ['Hourly', 'Daily', 'Weekly'],
      why: 'The interval sets how much each run has to handle.',
      category: 'deployment',
      after: 'script-trigger',
      when: 'schedule',
    },
  ],
} satisfies Subject;
