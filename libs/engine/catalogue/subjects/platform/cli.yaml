raisedBy: cli, command line, terminal app, terminal tool, tui, console app, console application
implies: [language]
weight: 0.69
scriptable: true
decisions:
  - topic: cli-commands
    text: Which commands should it have, and what does each do?
    options: []
    why: The commands are the interface that people and scripts rely on.
    category: scope
    settledBy: subcommand
    onlyIf: [bare, unfamiliar]
  - topic: cli-input
    text: How should it take its input?
    options: [Arguments and flags, Standard input, Interactive prompts, A config file]
    recommended: Arguments and flags
    why: Prompts suit people, while flags and pipes suit scripts.
    settledBy: flag, argument, stdin, interactive, config file
    onlyIf: [bare, unfamiliar]
  - topic: cli-output
    text: What should its output look like?
    options:
      - Readable text, with a JSON option
      - Plain text
      - JSON
      - A table
    recommended: Readable text, with a JSON option
    why: Other programs will depend on the output format.
    settledBy: json, table, plain text, stdout, yaml, csv, prints, outputs
    onlyIf: [bare, unfamiliar]
  - topic: cli-install
    text: How will people install it?
    options: [From a package registry, As a single binary, By cloning the repository]
    why: Distribution narrows the choice of language.
    category: deployment
    settledBy: npm, pypi, pip, homebrew, binary, cargo, npx, brew, pipx, go install, single executable
  - topic: operating-system
    text: Which operating system must it run on?
    options: [Linux, macOS, Windows]
    multiple: true
    why: Paths, schedulers and available commands differ between them.
    category: deployment
    settledBy: linux, macos, mac, windows, ubuntu, debian, cross platform
    unless: bash, powershell, docker
