raisedBy: autosav*, auto sav*, save automatically, save draft
decisions:
  - topic: autosave-target
    text: Does autosave change the real thing or a draft?
    options:
      - A draft, until it is published
      - The real thing
    recommended: A draft, until it is published
    why: Others may see half-finished work.
    settledBy: draft
  - topic: autosave-moment
    text: When should it save?
    options: [Shortly after typing stops, At a fixed interval, On leaving a field]
    recommended: Shortly after typing stops
    why: It trades lost work against requests.
    settledBy: debounc*
    settledByValue: [duration]
  - topic: autosave-failure
    text: What should happen when a save fails?
    options:
      - Keep it on the device, warn and retry
      - Only warn
    recommended: Keep it on the device, warn and retry
    why: People stop saving by hand once they trust it.
    settledBy: offline, retr*
  - topic: autosave-conflict
    text: What if the same thing is open in two places?
    options: [Warn before overwriting, The last save wins, Merge the changes]
    recommended: Warn before overwriting
    why: A forgotten tab can overwrite newer work.
    settledBy: last write, conflict
    category: architecture
