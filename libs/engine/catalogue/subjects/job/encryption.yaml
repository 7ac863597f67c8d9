raisedBy: encrypt*, decrypt*, cryptograph*, cipher
implies: [language]
decisions:
  - topic: encryption-data
    text: What needs to be encrypted?
    options: [Files, Database fields, Messages in transit, Backups]
    why: Stored and travelling data need different methods.
    category: scope
    settledBy: file, message, field, backup, string, text
  - topic: encryption-method
    text: Which kind of encryption fits?
    options:
      - Symmetric, such as AES
      - Public key, such as RSA
      - Whatever a standard requires
    recommended: Symmetric, such as AES
    why: It depends on who must be able to decrypt.
    category: architecture
    settledBy: aes, rsa, pgp, gpg, caesar
  - topic: encryption-shift
    text: Which shift or key should the cipher use, and what happens to spaces and punctuation?
    options: []
    why: The same choices are needed to decrypt.
    settledBy: shift of
    when: caesar, vigenere
  - topic: encryption-keys
    text: Where do the keys come from, and who keeps them?
    options: [Derived from a password, A key file, A key management service]
    why: Encryption is only as safe as its key.
    category: architecture
    settledBy: password, kms, key file, vault
    unless: caesar, vigenere
  - topic: encryption-recovery
    text: What should happen if a key is lost?
    options: [A recovery key exists, The data is lost]
    why: Any way back in is also a way to attack it.
    settledBy: recover*
    unless: caesar, vigenere
