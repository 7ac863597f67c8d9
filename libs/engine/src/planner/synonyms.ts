/**
 * Each line is one meaning, in the words that tasks and the catalogue have for it. An entry is a
 * word, in any form, or two words joined by a hyphen. A word may stand on several lines.
 */
export const SYNONYMS = `
  staff back-office employee team admin administrator moderator manager editor operator receptionist clerk
  customer client shopper buyer guest visitor user member
  anyone anybody everyone everybody public whoever world
  me myself i-the i-alone personal private solo
  author creator owner organiser organizer poster
  driver courier rider
  student learner pupil
  teacher tutor instructor trainer coach
  developer engineer programmer dev
  beginner novice newcomer newbie
  expert advanced experienced senior professional
  child children kid
  translator agency
  account login log-in logged-in sign-in signed-in registered authenticated signup sign-up
  anonymous anonymously nameless
  invite invitation
  approve approval review moderate moderation vet check verify confirm sign-off
  email mail inbox gmail outlook smtp
  sms text-message texted texts whatsapp twilio
  chat slack discord telegram channel messenger
  phone call telephone
  notify notification alert warn warning remind reminder ping push
  spreadsheet excel xlsx sheet csv
  slides powerpoint deck pptx presentation
  database db sql postgres postgresql mysql sqlite mongodb
  cloud s3 aws azure gcp bucket dropbox hosted
  local locally device offline disk browser localstorage laptop on-premise
  folder directory
  file document
  link url address
  screen terminal console stdout print
  chart graph plot diagram histogram visualise visualize
  table grid tabular
  photo image picture photograph pic screenshot
  video clip footage recording
  camera webcam cctv
  audio sound voice spoken
  rich wysiwyg formatted
  map gps location position geolocation nearby distance postcode
  search find lookup look-up browse filter query
  keyword full-text free-text
  category genre topic section
  tag label
  summary abstract overview synopsis digest
  biography bio profile
  merchandise merch
  rating star score rate
  favourite favorite bookmark wishlist shortlist
  comment reply feedback
  nested thread tree hierarchy hierarchical subfolder recursive recursively
  price cost budget fee fare
  pay payment paid charge bill purchase buy checkout
  card stripe paypal online
  cash person counter door venue
  free no-charge no-cost gratis
  subscription subscribe membership recurring
  refund money-back reimburse
  donate donation give-money contribute
  discount coupon voucher promo
  currency euro dollar pound eur usd gbp
  percentage percent commission cut
  delivery deliver ship shipping post fulfil fulfill
  pickup pick-up collect collection
  book reserve reservation schedule appointment arrange
  cancel cancellation call-off
  waiting waitlist queue
  enter type input key-in fill-in paste manual manually hand
  upload import attach attachment
  export download
  save store keep kept retain persist remember archive history
  delete remove erase purge wipe discard drop destroy
  permanent permanently forever irreversible for-good indefinitely
  trash bin recycle restore recover undo soft
  hide hidden unlist invisible
  edit change modify update amend alter adjust customise customize configure
  overwrite replace in-place
  copy duplicate clone
  merge combine join consolidate
  skip ignore carry-on continue move-on
  stop abort halt exit fail quit give-up bail
  reject refuse block deny forbid prevent decline
  retry attempt try backoff again
  error failure fault exception problem 5xx broken
  down unavailable outage unreachable
  show display see view visible appear present
  send go-out post publish deliver
  choose pick select decide
  assign allocate route
  track follow monitor watch tail status progress
  sync synchronise synchronize across-device
  share shared collaborate together
  generate produce create make
  automatic automatically auto automated itself
  immediately instantly instant straight-away right-away at-once
  live real-time realtime continuous continuously streaming tail
  later afterwards batch background overnight
  demand manually ad-hoc by-hand when-i
  schedule scheduled cron periodic regularly every recurring nightly daily weekly monthly hourly
  annually yearly annual year
  monthly month
  weekly week
  daily day nightly night
  hourly hour
  event trigger whenever webhook
  deadline sla due within cut-off
  
  date period range
  priority urgent severity
  newest latest recent chronological
    expire expiry lapse last-for valid
  single one once
  ascending smallest lowest increasing alphabetical
  descending largest highest biggest decreasing reverse
  random shuffle randomise randomize
  fixed static preset predefined hard-coded hardcoded flat constant
  same unchanged identical exactly as-is alone untouched intact stay
  all everything whole entire complete
  
  several multiple many various
    tiny few handful dozen
  large big huge massive million billion
  speed fast quick latency performance
  accuracy accurate precision precise quality
  simple basic minimal plain
  detailed thorough in-depth comprehensive
  production prod live-server live-site
  development staging localhost
  mobile phone smartphone android iphone ios
  desktop pc laptop computer
  web website browser
  home house household lan
  office company workplace corporate internal
  key token secret bearer
  encrypt encryption aes
  api endpoint feed integration third-party external outside
  scrape crawl
  ai llm gpt model machine deepl
  streaming spotify youtube soundcloud vimeo bandcamp
  social facebook instagram twitter linkedin tiktok
  package dependency library
  row record entry item
  layout design look styling appearance
  brand make manufacturer
  barcode qr scan scanner
  repair fault maintenance
  points badge reward xp
  leaderboard ranking standings high-score
  computer ai bot cpu
  real actual genuine
  demo mock fake simulated prototype pretend virtual sample dummy placeholder
  version revision history
  limit cap maximum max quota at-most up-to
  unlimited no-limit uncapped
    outdated old-fashioned looks-dated ugly
  fallback fall-back default
  mock stub fake
  end-to e2e browser-test playwright cypress
  personal pii sensitive
  infinite endless scroll
  alphabetical a-to
  disk filesystem file-system drive
  fixed immutable frozen read-only
  notebook jupyter colab
  beside next-to alongside
  original source
  typed stdin prompt keyboard
  argument parameter argv flag
  ci pipeline github-action jenkins
  cryptocurrency crypto bitcoin ethereum
  simulate paper backtest dry-run
  author writer write contributor
  website homepage widget
  judge jury panel
  vote upvote downvote thumbs poll
  paying premium subscriber pro
  slideshow carousel slider
  collection list catalogue library
  location city town region country area
  salary pay wage
  link redirect
  employer company
  deadline closing
  amount value sum total
  print printer paper
  import pull feed ingest
  category collection group
  sound beep chime alarm ring bell
  content article post
  both two-way bidirectional one-way
  question faq
  receive incoming
  time minute hour day week month year
  confirm prompt ask
  round decimal
  language english spanish french german locale multilingual
  theme dark light
  text plain txt
  contact enquiry inquiry message in-touch
  form questionnaire
  calendar ical outlook
  sensor meter probe
  difficulty level harder easier
    friend follower contact connection
  invalid bad malformed corrupt faulty
  import load pull
  submit report enter
  register sign-up signup enrol enroll join
  relative family cousin sibling parent
  supplier vendor
  organisation enterprise business corporation
  individual consumer freelancer
  team workspace group department tenant
  biometric fingerprint face-id touch-id
  wearable smartwatch watch tracker
  connection signal internet wifi network offline
  available sold-out in-stock out-of discontinued
  existing current already present old previous past earlier
  closed final finished done ended
  resume pick-up left-off
  trim cut crop clip
  compress shrink zip
  clean dedupe deduplicate normalise sanitise
  mask anonymise redact pseudonymise blur
  aggregate sum total roll-up
  size bigger larger smaller kb mb gb tb
  above over exceed more-than
  author poet artist
  format bold italic
  directions venue address
  style mood vintage look vibe aesthetic
  role viewer permission right privilege
  photo logo thumbnail avatar cover portrait
  contact phone email
  name title
  description details blurb
  web website frontend
  first earliest fifo
  last latest most-recent
  week weekday monday friday sunday saturday weekend
  start begin launch kick-off trigger run
  end finish close
  add create post submit publish
  log record audit trail
  guest anonymous no-account
  deposit upfront advance prepay
  tax vat gst
  weight kg heavy
  stock inventory quantity
  transfer wire iban sepa
  invoice receipt bill
  ad advert advertising sponsor
  trial try
  popular trending top best-selling
  recommend suggest
  similar related alike
  exact strict precise
  fuzzy typo approximate forgiving
  button click tap
  keyboard shortcut hotkey
  drag drop
  popup modal dialog overlay
  banner toast
  list feed
  card tile
  board kanban column
  timeline gantt
  dashboard panel
  template preset ready-made prebuilt
  custom own bespoke
  test quiz exam assessment
  certificate diploma
  grade mark score
  match pair
  vehicle car van truck
  property home house flat apartment
  doctor clinician physician gp
  gradual stage phase incremental step-by
  rollback roll-back revert undo
  backup snapshot
  server host machine vps
  container docker kubernetes
  windows linux macos
  scale autoscale failover redundant
  outage downtime
  traffic load requests
  password passphrase pin credential
  code otp totp
  consent agree opt-in permission
  legal gdpr hipaa compliance regulation law
  compare versus against benchmark
  unit metric imperial
  preview proof mockup
  draft unpublished
  limit restrict
  free open-source
  nothing stateless`;
