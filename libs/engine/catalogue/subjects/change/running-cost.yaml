raisedBy: cloud cost, cloud bill, aws bill, aws cost, hosting cost, hosting bill, infrastructure
  cost, azure bill, gcp bill, cloud spend*
when: reduc*, cut, lower, save, too, high, doubled, tripled, went up, expensive, down
decisions:
  - topic: running-cost-breakdown
    text: Which services make up most of the bill?
    options: []
    why: A few lines usually hold nearly all of it.
    settledBy: ec2, rds, s3, egress, nat gateway
    category: scope
  - topic: running-cost-target
    text: How much does it cost now, and what would be acceptable?
    options: []
    why: A number says when to stop.
    settledBy: percent, half
    category: scope
  - topic: running-cost-tradeoffs
    text: What may be given up to save money?
    options:
      - Spare capacity
      - Test environments outside working hours
      - Old logs and backups
      - Flexibility, by committing for a year
    multiple: true
    why: The largest savings cost something else.
    settledBy: reserved, spot
    category: architecture
  - topic: running-cost-authority
    text: Should changes be made, or only proposed?
    options:
      - Proposed, with the saving of each
      - Made where they can be undone
    recommended: Proposed, with the saving of each
    why: A resource that looks idle may be in use.
    settledBy: propos*, recommend*
    category: scope
