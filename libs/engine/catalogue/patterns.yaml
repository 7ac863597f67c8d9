# Regular expressions for what a task can say in too many ways to list. Each is a list of
# alternatives. ${NAME} stands for another of them.

COUNT:
  - '(?:\d[\d.,]{0,12}k?|an?|one|two|three|four|five|six|seven|ten|twelve|thirty|a few)'
UNIT:
  - '(?:sec(?:ond)?|min(?:ute)?|hour|day|night|week|fortnight|month|quarter|year)s?'
DAY:
  - '(?:(?:mon|tues|wednes|thurs|fri|satur|sun|week)day|weekend|morning|evening)s?'

# The kinds of value that `settledByValue` can name. Letter case doesn't count in these.
schedule:
  - '\b(?:(?:every|each) (?:other |${COUNT} ?)?(?:${UNIT}|${DAY})|(?:once|twice|times) (?:an?|per) ${UNIT}|(?:hour|dai|night|week|month|quarter)ly|on ${DAY}|at (?:midnight|noon|\d{1,2}(?::\d\d| ?[ap]m))|on demand|one[- ]off|just once|real[- ]?time)\b'
duration:
  - '\b(?:${COUNT}[ -]${UNIT}|\d[\d.]{0,6} ?(?:ms|s|h))\b'
count:
  - '\b\d[\d.,]{0,12}[km]? (?:\w{1,20} )?(?:[a-z]{2,20}s|people|per|at a time)\b'
rate:
  - '\b\d[\d,]{0,12}k? ?(?:\w{1,20} ?)?(?:/|per |an? )(?:${UNIT}|[smh])\b'
size:
  - '\b\d[\d.,]{0,12} ?(?:[kmgt]i?b|px|pixels|x ?\d{1,5}|%)(?![a-z])'
path:
  - '(?<![^\s"''(\x60])(?:~|\.{1,2}|[a-z]:|[\w-]{1,40}(?=/[\w-]{1,40}(?:/|\.\w))|src|lib|app)?[/\\][\w.][\w./\\-]{0,200}'
  - '\b(?:downloads|documents|desktop|home|temp|pictures|current) (?:folder|directory)'
file:
  - '\b[\w-]{1,60}\.(?:[jt]sx?|py|go|rs|rb|java|php|cs|sh|md|json|ya?ml|toml|csv|xlsx|txt)\b(?<!(?:node|next|vue)\.js)'
address:
  - '\bhttps?://\S{1,200}'
  - '\b[a-z][\w-]{0,60}\.(?:com|org|net|io|dev|gov|edu|co\.uk)\b(?<!asp\.net|fly\.io)'
colour:
  - '#[\da-f]{3,8}\b'
  - '\b(?:black|white|blue|navy|green|red|orange|yellow|purple|pink|teal|gr[ae]y|beige|pastel|monochrome|dark (?:mode|look|ui))\b(?! (?:friday|cross|label|paper|list|box))'
audience:
  - '\b(?:(?:only|just) (?:by |for |to )?(?:me|myself|us|(?:our |the )?(?:staff|employees|team|members|admin\w{0,10}))|(?:staff|employees?|members?|admins?|invite|internal)[- ]only|for (?:myself|(?:our|my) (?:own |internal )?(?:use|team|staff|employees|partners|customers|family))|open to (?:all|anyone|everyone|the public))\b'

# Text that points at one place or value in a program.
pointer:
  - '`[^`\n]{1,80}`'
  - '"[^"\n]{1,80}"'
  - '(?<!\w)''[^''\n]{1,80}''(?!\w)'
  # A call or a signature, but not "file(s)".
  - '\b\w{1,60}\((?!e?s\))[^()\n]{0,120}\)'
  # A flag, a route, a dotfile or a path.
  - '(?<!\S)(?:--[a-z]|\/\w|\.(?!net\b|NET\b|Net\b)[a-z]|(?:src|libs?|apps?|tests?|docs)\/)[\w:/.-]{0,120}'
  # Names joined by dots or underscores, but not a product's or a site's.
  - '\b(?!(?:[Nn](?:ode|ext|uxt|est)|[Vv]ue|[Tt]hree|[Rr]eact|[Ee]xpress|[Dd]3|[Cc]hart)\.js\b|\w{1,60}\.(?:com|org|net|NET|io)\b)[A-Za-z][\w/-]{1,60}[._][a-zA-Z][\w.]{1,60}'
  - '\b(?!macOS)[a-z]{2,20}[A-Z]\w{0,60}'
  - '\b[A-Z]\w{1,40}(?:Error|Exception)\b'
  - '\b(?:Docker|Make|Gem)file\b'
  # Two capitals make a brand as often as a class, so the next word must tell.
  - '\b[A-Z][a-z]{1,20}[A-Z]\w{1,40}(?= (?:from an? )?(?:class|component|model|type|struct|enum|hook)\b)'
  - '\bv?\d{1,4}\.\d{1,4}\.\d{1,4}'
  - '#[\da-fA-F]{6}\b'
  - '\bline \d{1,6}'

# What only source code has. A data file, a folder or a quotation may be a script's input.
source-code:
  - '\b[A-Z][A-Za-z]{2,40}(?:Job|Service|Controller|Builder|Handler|Client|Factory|Provider)\b'

  - '```'
  - '\w\.(?:[jt]sx?|py|go|rs|rb|java|kt|swift|php|cs|cpp|vue|svelte|css)\b(?<!(?:[Nn]ode|[Nn]ext|[Vv]ue|[Tt]hree|[Cc]hart|D3)\.js)'
  - '\w\(\)'
  - '\b(?!macOS)[a-z]{2,20}[A-Z][a-z]'
  - '\bsrc\/'
  - '`\w{1,40}[._:]{1,2}\w{1,40}`'

# The value that a setting is to get.
new-value:
  - '\bto (?:v|version |[A-Z]\w{1,20} )?\d'
  - '\bto (?:true|false|["''`])'
