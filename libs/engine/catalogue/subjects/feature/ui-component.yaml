raisedBy: modal, dropdown, carousel, date picker, datepicker, tooltip, component, data table,
  accordion, widget, slider, a navbar, a navigation bar, a sidebar
decisions:
  - topic: ui-component-design
    text: Is there a design to follow?
    options:
      - Match the existing components
      - Yes, a mock-up
      - No, propose one
    recommended: Match the existing components
    why: Guessing at the look means redoing it.
    settledBy: figma, mockup, like the
  - topic: ui-component-behaviour
    text: What should it show, and what happens when someone interacts with it?
    options: []
    why: These become its properties and events.
    category: scope
  - topic: ui-component-states
    text: Which states must it handle?
    options: [Loading, Empty, Error, Disabled]
    multiple: true
    why: These are the ones that get forgotten.
    settledBy: loading
  - topic: ui-component-reuse
    text: Is it for one place or for reuse?
    options: [One place, Reusable across the app]
    why: A reusable part needs a careful interface.
    category: architecture
    settledBy: reusable
  - topic: styling
    text: How should it be styled?
    options: [Tailwind CSS, CSS Modules, Plain CSS]
    why: It should match the rest of the code.
    category: tech_stack
    lasting: true
