raisedBy: password manager, password vault, secrets manager, credential manager
implies: [web-app, database]
scriptable: true
decisions:
  - topic: password-manager-storage
    text: Where is the vault kept?
    options:
      - On the device only
      - Synced through a server, encrypted first
    recommended: On the device only
    why: A server must never see the passwords.
    category: architecture
    settledBy: local*, sync*, cloud
  - topic: password-manager-unlock
    text: How is the vault unlocked?
    options: [Master password, Biometrics, A hardware key]
    multiple: true
    recommended: Master password
    why: The encryption key derives from it.
    settledBy: master password, biometric
  - topic: password-manager-recovery
    text: What happens if the master password is forgotten?
    options: [A recovery key restores access, The data is lost]
    recommended: A recovery key restores access
    why: Any way back in is also a way to attack it.
    settledBy: recover*
  - topic: password-manager-features
    text: What else should it do?
    options:
      - Generate passwords
      - Autofill in the browser
      - Share with others
      - Warn of weak passwords
    multiple: true
    why: Autofill needs a browser extension.
