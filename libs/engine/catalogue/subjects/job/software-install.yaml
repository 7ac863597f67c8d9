raisedBy: install, installs, installing, installation, reinstall*, uninstall*
decisions:
  - topic: operating-system
    text: Which operating system is it for?
    options: [Linux, macOS, Windows]
    multiple: true
    why: Installers and commands differ between them.
    category: deployment
    settledBy: linux, macos, mac, windows, ubuntu, debian
    lasting: true
  - topic: software-install-version
    text: Which version do you need?
    options: [The latest stable, A long-term support release, A particular one]
    recommended: The latest stable
    why: Other software may depend on the version.
    category: scope
    settledBy: latest, lts, version number
  - topic: software-install-method
    text: How should it be installed?
    options:
      - With a package manager
      - With the official installer
      - With a version manager
      - From source
    recommended: With a package manager
    why: It decides how it is updated later.
    category: deployment
    settledBy: apt, brew, homebrew, pip, conda, npm, from source, docker
  - topic: software-install-reach
    text: Is it for the whole system or for one project?
    options: [System-wide, For my user only, In a virtual environment]
    why: A system-wide install needs administrator rights and can break other tools.
    category: deployment
    settledBy: globally, venv, virtualenv
  - topic: software-install-existing
    text: What if another version is already there?
    options: [Keep both, Replace it]
    recommended: Keep both
    why: Replacing it may break whatever uses it.
    settledBy: replac*, alongside
