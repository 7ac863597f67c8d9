raisedBy: desktop app, desktop application, desktop program, desktop tool, gui, electron, tauri,
  windows app, mac app, macos app, menu bar app, tkinter
weight: 0.75
decisions:
  - topic: operating-system
    text: Which operating system must it run on?
    options: [Linux, macOS, Windows]
    multiple: true
    why: Paths, schedulers and available commands differ between them.
    category: deployment
    settledBy: linux, macos, mac, windows, cross platform
  - topic: desktop-app-purpose
    text: What is the main thing that someone does in it?
    options: []
    why: The first version should do that one thing well.
    category: scope
    onlyIf: [bare]
  - topic: desktop-app-flow
    text: What should someone be able to do in it, step by step?
    options: []
    why: The main path through it is what gets built first.
    category: scope
    onlyIf: [unfamiliar]
  - topic: framework
    text: Which desktop toolkit should it use?
    options: [Tauri, Electron, Qt, The system's own]
    why: It sets the language and the download size.
    category: tech_stack
    settledBy: wpf, winforms, javafx, swing
  - topic: desktop-app-storage
    text: Where does it keep its data?
    options: [On the computer, In a cloud account]
    recommended: On the computer
    why: Cloud data needs sign-in and sync.
    category: architecture
    settledBy: local*, cloud, offline
  - topic: desktop-app-install
    text: How is it installed and updated?
    options: [An installer with automatic updates, A portable file, An app store]
    why: Installers need code signing.
    category: deployment
    settledBy: installer, portable
