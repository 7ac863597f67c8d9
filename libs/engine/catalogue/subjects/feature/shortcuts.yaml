raisedBy: keyboard shortcut, hotkey, keybinding, key binding, command palette
decisions:
  - topic: shortcuts-actions
    text: Which actions need a shortcut, and on which keys?
    options: []
    why: Many combinations belong to the browser or the system.
    settledBy: ctrl, cmd
    category: scope
  - topic: shortcuts-typing
    text: Should shortcuts work while someone is typing in a field?
    options: [Only those with Ctrl or Cmd, No]
    recommended: Only those with Ctrl or Cmd
    why: Single keys would swallow what is typed.
    settledBy: while typing
  - topic: shortcuts-discovery
    text: How do people find out about them?
    options: [A help overlay, Hints in menus and tooltips, A command palette]
    multiple: true
    why: Unlisted shortcuts go unused.
    settledBy: cheat sheet, command palette
  - topic: shortcuts-remapping
    text: Can people change the keys?
    options: [No, Yes]
    recommended: No
    why: Remapping needs settings and a check for clashes.
    settledBy: customi*, remap*, configurable
