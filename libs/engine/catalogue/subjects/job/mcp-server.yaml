raisedBy: mcp server, mcp tool, model context protocol
implies: [language]
decisions:
  - topic: mcp-server-tools
    text: What should an agent be able to do through it?
    options: []
    why: Each tool takes room in every conversation.
    category: scope
  - topic: mcp-server-writes
    text: May it change anything?
    options:
      - No, it only reads
      - Yes, after confirmation
      - Yes, freely
    recommended: No, it only reads
    why: An agent can be misled by the text that it reads.
    settledBy: read only
    category: scope
  - topic: mcp-server-transport
    text: Where will it run?
    options:
      - On each user's machine, over stdio
      - On a server, over HTTP
    recommended: On each user's machine, over stdio
    why: A shared server needs sign-in.
    settledBy: stdio, http, remote
    category: architecture
  - topic: mcp-server-rights
    text: Whose access rights does it use?
    options: [Each user's own, One shared account]
    recommended: Each user's own
    why: A shared account shows everyone everything.
    settledBy: oauth, service account
    category: architecture
