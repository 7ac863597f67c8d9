import type { Subject } from '../../subject';

export default {
  name: 'booking',
  role: 'product',
  raisedBy: `booking, reservation, appointment, reserve, book a, book an, book online,
    time slot, salon, barber, barbershop, spa, book room, book class, book court, book desk`,
  hintedBy: 'hairdresser, tutor, massage',
  implies: ['database'],
  nouns: 'booking, appointment, reservation',
  decisions: [
    {
      topic: 'booking-conflict',
      text: 'What should happen when two people want the same time slot?',
      options: [
        'The first gets it, so no double booking',
        'The second joins a waiting list',
        'Staff decide',
      ],
      recommended: 'The first gets it, so no double booking',
      why: 'Double bookings have to be prevented where the data is stored.',
      settledBy: 'double book*, waitlist, waiting list, first come, overbook*',
    },
    {
      topic: 'booking-availability',
      text: 'How are the available dates and times set?',
      options: [
        'Fixed slots within opening hours',
        "Each staff member's own calendar",
        'Any start time and duration',
      ],
      recommended: 'Fixed slots within opening hours',
      why: 'Availability is the heart of the data model.',
      settledBy: 'opening hours, minute slot, hour slot, fixed slot, google calendar',
    },
    {
      topic: 'booking-cancellation',
      text: 'Can a {noun} be cancelled or rescheduled?',
      options: ['Yes, until a cut-off time', 'Yes, at any time', 'Only by contacting staff'],
      recommended: 'Yes, until a cut-off time',
      why: 'The rule affects refunds and how freed slots are offered again.',
      settledBy: 'cancel*, reschedul*',
    },
    {
      topic: 'booking-confirmation',
      text: 'How is a {noun} confirmed?',
      options: [
        'At once, with an email and a reminder',
        'By text message',
        'After staff approve it',
      ],
      recommended: 'At once, with an email and a reminder',
      why: 'Approval adds a pending state, and messages need a sending service.',
      settledBy: 'confirm*, remind*, approv*',
    },
    {
      topic: 'booking-payment',
      text: 'When is a {noun} paid for?',
      options: ['Pay online when booking', 'A deposit online', 'In person', 'It is free'],
      why: 'Taking money online brings in a provider and refunds.',
      settledBy: 'pay*, deposit, free, stripe, prepaid',
      unless: 'meeting room, desk, office',
    },
    {
      topic: 'booking-cutoff',
      text: 'How long before a {noun} does cancelling close?',
      options: ['2 hours', '24 hours', '48 hours'],
      recommended: '24 hours',
      why: 'Later cancellations leave slots that nobody can fill.',
      after: 'booking-cancellation',
      when: 'cut off',
    },
  ],
} satisfies Subject;
