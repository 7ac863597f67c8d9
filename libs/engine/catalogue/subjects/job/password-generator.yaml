raisedBy: password generator, generat* password, random password, generat* strong password, generat*
  secure password, password strength, generat* a password
implies: [language]
decisions:
  - topic: password-generator-length
    text: How long should the passwords be?
    options: [12 characters, 20 characters, Chosen each time]
    recommended: 20 characters
    why: Length matters more than anything else.
    settledBy: number character, length
    settledByValue: [count]
  - topic: password-generator-characters
    text: Which characters may they contain?
    options: [Upper and lower case letters, Numbers, Special symbols, Whole words]
    multiple: true
    why: Some sites refuse certain symbols.
    settledBy: symbol, passphrase, alphanumeric
  - topic: password-generator-output
    text: What should happen to a generated password?
    options: [Copy it to the clipboard, Show it on screen, Save it in an encrypted file]
    recommended: Copy it to the clipboard
    why: A password in a plain file or a log is exposed.
    settledBy: clipboard, print*
  - topic: password-generator-interface
    text: How will people use it?
    options: [From the command line, In a desktop window, On a web page]
    why: It decides how it is packaged.
    settledBy: cli, command line, gui, web*
