raisedBy: clinic, hospital, patient, doctor, medical, healthcare, health care, dental, dentist,
  telemedicine, telehealth, pharmacy, physician, veterinar*, vet, physiotherap*, nursing
unless: blood pressure
implies: [web-app, database]
decisions:
  - topic: clinic-appointments
    text: How do patients get an appointment?
    options:
      - They pick a doctor and a free time slot online
      - They send a request for staff to confirm
      - By phone only
    recommended: They pick a doctor and a free time slot online
    why: Online booking needs each doctor's schedule, and a rule against double booking.
  - topic: clinic-doctors
    text: What should patients see about each doctor or department?
    options: [Specialty and qualifications, Available hours, Fees, Patient reviews]
    multiple: true
    why: Patients choose on these.
  - topic: clinic-records
    text: Which medical records does it hold?
    options: [Visit history, Prescriptions, Test results, None]
    multiple: true
    why: Health records fall under laws such as HIPAA and GDPR.
    settledBy: medical record, prescription, ehr
  - topic: clinic-access
    text: Who may see a patient's information?
    options: [The patient and their own doctors, All clinical staff, Staff only]
    recommended: The patient and their own doctors
    why: Access must be limited and logged.
    settledBy: admin only
    about: role, permission
  - topic: clinic-contact
    text: How does the practice keep in touch with patients?
    options: [Appointment reminders, Secure messages, Video consultations, Health articles]
    multiple: true
    why: Messages must not expose health details.
    settledBy: video, email remind*, sms remind*, push
    about: remind*
