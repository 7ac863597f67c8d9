raisedBy: drag and drop to reorder, drag to reorder, drag to sort, sortable list
decisions:
  - topic: reordering-owner
    text: Is the order the same for everyone?
    options:
      - Yes, it is shared
      - No, each person has their own
    why: It decides where positions are stored.
    settledBy: per user
    category: architecture
  - topic: reordering-reach
    text: Can an item be moved to another list?
    options:
      - No, only within its own
      - Yes
    recommended: No, only within its own
    why: Moving between lists changes more than a position.
    settledBy: between list, between column
  - topic: reordering-input
    text: How else must reordering work?
    options: [By touch, By keyboard]
    multiple: true
    why: Dragging with a mouse leaves some people out.
    settledBy: touch, keyboard
  - topic: reordering-filtered
    text: What happens while the list is sorted or filtered?
    options: [Reordering is off, It still works]
    recommended: Reordering is off
    why: A position among hidden items is ambiguous.
