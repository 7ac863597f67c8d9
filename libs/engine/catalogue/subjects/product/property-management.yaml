raisedBy: property management, tenant, landlord, homeowner, hoa, condo, resident portal, dormitory
unless: multi tenant
implies: [web-app, database]
decisions:
  - topic: property-management-tenants
    text: What can tenants do for themselves?
    options: [Pay rent, Report repairs, Read notices, See their lease]
    multiple: true
    why: Each is a screen for tenants and a queue for staff.
  - topic: property-management-rent
    text: How is rent collected?
    options:
      - Online, automatically each month
      - Recorded by hand when it arrives
    why: Collecting online needs a payment provider.
    settledBy: stripe, direct debit, ach
  - topic: property-management-repairs
    text: How are maintenance requests handled?
    options: [Assigned to someone and tracked by status, Emailed to the manager]
    recommended: Assigned to someone and tracked by status
    why: Tracking needs statuses and notifications.
  - topic: property-management-leases
    text: Which reminders should it send?
    options: [Rent due, Payment overdue, Lease ending]
    multiple: true
    why: Reminders need dates on every lease.
    settledBy: email remind*, sms remind*, push
    about: remind*
