# The English that the planner reads by. Each list is of words or phrases, separated by commas.

# Words that carry no subject.
function-words: a, about, after, all, also, an, and, any, are, as, at, be, because, been, before,
  being, between, both, but, by, can, could, did, do, does, each, either, every, for, from, had,
  has, have, he, her, his, how, i, if, in, into, is, it, its, just, may, me, more, most, must, my,
  no, nor, not, of, on, once, only, onto, or, other, our, out, over, per, please, shall, she,
  should, so, some, such, than, that, the, their, them, then, there, these, they, this, those,
  through, to, under, until, up, us, via, was, we, were, what, when, where, whether, which, while,
  who, whom, whose, why, will, with, within, without, would, you, your

# They end in s, and mean something else without it.
not-plural: news, windows, rails, https, pandas, does, ours, goods, its, has, was, his, this

# Common in other languages in Latin script, and not in English.
foreign-words: un, una, uno, unos, el, la, los, las, del, para, por, con, que, y, mi, de, en,
  crear, crea, hacer, haz, quiero, necesito, une, le, les, des, du, pour, avec, et, dans, mon, ma,
  mes, je, moi, est, sur, faire, fais, créer, crée, veux, ein, eine, einen, einem, der, das, und,
  für, mit, ich, mir, meine, meinen, nicht, von, zu, im, erstelle, baue, bitte, um, uma, não, meu,
  minha, criar, crie, fazer, faça, quero, em, il, di, che, della, gli, sito, voglio, een, het,
  voor, van, maak, mijn, ik, och, att, för, ett, skapa, og, til, lav, dla, się, na, stwórz, zrób,
  napisz, stronę, bir, için, ve, ile, yap, oluştur, yang, untuk, dengan, buat, buatkan, saya, một,
  cho, tôi, tạo, của, pentru, și, vytvoř, tee, luo, egy, és

# These rule out the words that follow.
negators: no, without, except, excluding, neither, nor, skip, omit

# These rule something out only before one of the needs, since "login does not work" is about
# login.
denials: not, dont, doesnt, wont, never, isnt, arent, shouldnt, mustnt, neednt, nobody, noone

needs: any, a, an, need, needs, want, wants, use, using, add, include, require, requires, bother,
  have, has, ask, asks, support, offer

# They may stand between a denial and what it denies: "nobody should ever have to".
helping-words: one, be, ever, even, really, should, will, would, must, to, required, forced, asked

# After "not", these rule out the words before: "login is not required".
wanted: needed, required, wanted, necessary

# So do these, alone.
unwanted: unnecessary, unneeded, unwanted

negation-ends: but, with, just, only, that, which, where, when, so, because, in, on, to, using,
  and, then, please, instead

# Courtesies before the verb of a request.
openers: please, can, could, would, should, you, i, we, need, want, to, like, help, me, us, also,
  now, lets, go, ahead, and, just, hi, hey, hello, ok, how, am, trying, looking, for, kindly,
  first, love

# With "a" or "an", or a kind of program, these ask for something new.
making-verbs: build, create, develop, make, write, design, implement, code, generate, program,
  realize, realise, start, launch, set, setup, prototype, scaffold, construct, craft

# These put their object into something that exists.
adding-verbs: add, implement, integrate, enable, support, introduce, include, offer, provide,
  expose, handle, accept, put, show, display, embed, give

# These alter something that exists.
changing-verbs: allow, let, extend, change, update, hide, remove, replace, improve, translate,
  fix, prevent, ensure, stop, avoid, emit, return, raise, throw, respect, honour, honor, preserve,
  skip, ignore, deprecate, drop, teach, modify, adjust, rework, refactor, rename, rewrite,
  migrate, upgrade, bump, pin, increase, decrease, reduce, lower, limit, disable, swap, resolve,
  investigate, debug, optimize, optimise, port, switch, unify, wrap, inline, pass, propagate, do

# These order work done, which a script may do.
chore-verbs: scrape, crawl, download, fetch, collect, extract, parse, convert, merge, split, sort,
  organise, organize, delete, clean, archive, compress, backup, back, copy, move, find, check,
  count, list, calculate, compute, solve, analyse, analyze, plot, visualise, visualize, generate,
  train, predict, classify, summarise, summarize, validate, encrypt, decrypt, resize, apply,
  automate, monitor, install, run, execute, perform, sync, query, read, identify, determine,
  detect, retrieve, get, scan, use, send, email, remind, post, publish, deploy, benchmark,
  interpret, schedule, track, manage, keep, assign, ping, take, pick, flag

# Kinds of thing that a task can ask to have made.
programs: frontend, website, site, app, application, webapp, webpage, platform, system, portal,
  tool, script, program, cli, api, service, library, bot, game, dashboard, tracker, extension,
  plugin, shop, store, blog, utility, software, manager, generator, pipeline, marketplace, forum,
  server, scanner, checker, algorithm, model, backend, solution, process, database, page, clone,
  code, command, function, something, job, workflow, prototype, mvp

# Places that people see. A product or a job can be added to one.
screens: website, site, app, application, page, homepage, screen, dashboard, portal, shop, store,
  blog, board, project, repo, repository, platform

# A task with one of these works inside existing code, where words have their programming sense.
internals: exception, parser, lexer, tokenizer, tokeniser, compiler, interpreter, transpiler,
  linker, allocator, serializer, deserializer, encoder, decoder, codec, formatter, evaluator,
  resolver, dispatcher, emitter, iterator, optimizer, renderer, loader, executor, runtime, kernel,
  driver, dialect, grammar, syntax, ast, bytecode, opcode, operator, literal, keyword argument,
  kwarg, struct, enum, trait, subclass, base class, constructor, decorator, macro, namespace,
  callback, mutex, semaphore, thread pool, worker pool, coroutine, goroutine, buffer, pointer,
  heap, tensor, dtype, gpu, tcp, udp, http client, grpc client, protocol, orm, queryset, codebase,
  module, middleware, handler, config file, data structure, nested, recursive descent, stack
  trace, traceback, symbol, dsl, ci workflow, daemon, node pool

# Before a feature's name these give it another sense: "SQL comments", "binary search".
code-qualifiers: sql, block, inline, line, multiline, doc, binary, linear, regex, named, default,
  module, git, yaml, toml, ini, html, xml, shell, memory, virtual, type, wildcard, depth, breadth,
  grid, tree

definite: the, my, our, this, these, its, existing, current

placing: to, in, on, into, inside, within, of, from, for, across

# What follows one of these describes the request, and is not what it asks for.
clause-ends: that, where, which, who, whose, so, if, when, whenever, because, while, unless,
  until, after, before

# These make a sentence a statement.
finite-verbs: is, are, was, were, isnt, arent, wasnt, werent, has, hasnt, havent, does, doesnt,
  dont, didnt, wont, cant, cannot, keeps, gets, got, goes, went, takes, involves, seems, appears,
  fails, stopped, started, disappears, overlaps, never

# So do these, after a plural: "users get".
plural-verbs: get, keep, go, have, take, come, arrive, appear, pass, apply, look, stay, fail

# After a word in -s or -ed, these show it to be a verb: "skips the last page".
after-verbs: the, a, an, its, their, no, nothing, even, twice, when, whenever, after, instead,
  too, itself, forever

# After one of these a statement asks for a change: "the scheduler should support".
modals: should, must, needs to, need to, ought to, should be able to, must be able to, can, should
  also, has to

# A statement with one of these reports a fault.
symptoms: not, isnt, arent, wasnt, werent, doesnt, dont, didnt, wont, cant, cannot, never,
  nothing, nobody, stopped, still, keep, sometimes, randomly, suddenly, twice, too, instead of,
  stuck, empty, blank, white screen, error, lag, take* number, take* ages, returns number, a
  number, logged out, signed out, problem, unexpected*, inconsisten*, discrepan*, missing, fail*,
  crash*, bug, wrong, incorrect*, in a loop

# A statement about one of these may describe what is yet to be built.
described: i, we, app, application, website, site, platform, system, tool, script, program, game,
  user, customer, admin, member, visitor, student, player, people, team, company

# Subjects that tell what kind of fault is reported.
fault-kinds: accessibility, build-size, flaky-tests, memory-leak, merge-conflicts, performance,
  responsive, running-cost, security, seo

# A task of only these and a kind of program says nothing of its purpose.
bare-words: make, build, create, write, develop, design, need, want, like, help, new, simple,
  small, basic, nice, good, cool, modern, quick, little, web, mobile, desktop, phone, line,
  command, rest, browser, ios, android

# These could be said of any task.
any-task-words: fix, bug, bugs, issue, issues, problem, problems, error, errors, broken, wrong,
  work, works, fail, fails, failing, happen, happens, working, doesnt, isnt, crash, crashes,
  sometimes, something, thing, things, stuff, add, make, write, implement, update, change,
  improve, clean, tidy, refactor, optimize, optimise, better, faster, nicer, look, take, like,
  one, code, file, function, class, app, properly, need, want, instead, expected, steps,
  reproduce, message

# A task with one of these leaves the means or the extent open, so it is no small edit.
open-ended: maybe, perhaps, some, something, somehow, not sure, dont know, etc, as needed,
  appropriate*, sensibl*, reasonabl*, suitabl*, graceful*, correctly, smart*, configurable,
  better, faster, slow, clearer, cleaner, nicer, consistent, robust, safer, improve, optimi*,
  refactor*, redesign, rework, rewrite, restructure, migrate, clean up, tidy, review, support,
  integrate, handle, handling, design, extend, allow, decide, figure out, investigate, proper,
  properly, and add, and implement, and make, and build, and write

# These say all that is to be done, once the task says to what.
mechanical-verbs: remove, delete

# So do these, once it also says to or with what.
directed-verbs: rename, move, replace, extract, bump, pin, swap

setting-verbs: set, change, update, upgrade, downgrade, bump, pin, raise, lower, increase,
  decrease, reduce, limit, cap

tweaking-verbs: hide, show, disable, sort, swap, move, remove, change, replace, return, convert,
  rename, align, truncate, log, use

# Adding one of these is a small edit, if the task names it or its place.
small-parts: flag, option, parameter, param, argument, prop, field, column, property, attribute,
  timestamp, index, function, def, import, docstrings, docstring, alias, constant, link, entry,
  line, dependency

# "The delete button" exists, and so is a place in the code.
page-parts: button, field, input, form, table, page, header, footer, dropdown, modal, dialog,
  menu, link, label, tooltip, checkbox, param, parameter, endpoint, response, component

# These say what is to happen instead.
outcomes: instead of, should return, should show, should be, should say, it should, but should,
  make it return, disable the

# After one of these a product is only the theme of another: "a blog about travel".
theming: about, for, on, sell, sells, selling, compare, compares, comparing, rate, rating, rank,
  ranks, ranking

sites-for: website for, site for, page for, webpage for, homepage for

# A name that ends in one of these is about its earlier words: "recipe sharing tips".
hollow-heads: management, information, data, online, content, detail, feature, functionality,
  list, listing, record, history, report, idea, tip, support, flow, section, ability, capability,
  button, option, view, ui, integration, banner, widget, bar, form, box, board, builder, editor,
  finder, viewer

# The things that a task deals in follow one of these.
handling: sell, selling, track, tracking, manage, managing, share, sharing, list, listing, browse,
  browsing, rent, renting, catalogue, catalog, organise, organize, organising, organizing,
  showcase, showcasing, display, displaying, compare, comparing, rate, review, reviewing, record,
  log, collect, search, searching, search for, find, finding, export, import, swap, lend, publish,
  publishing, track of, directory of, collection of, catalogue of, catalog of, list of, inventory
  of, database of, marketplace for, shop for, store for, tracker for, submit, post, view, buy,
  compares, rating, rank, ranking, show, showing, visuali*, cataloguing, cataloging, logging,
  recording, collecting, swapping, borrow, can report, explains

not-things: things, items, users, details, features, functionalities, capabilities, functions,
  data, contents, types, kinds, needs, others, options, results, various, multiple, different,
  specific, lets, allows, helps, shows, uses, has, its, sales, series, news, analytics,
  statistics, status, system, site, app, website, platform, tool

# These add nothing to a name.
praise: simple, online, new, basic, modern, small, price, local, little, own

# An option that is only one of these is never chosen by the task's words.
empty-options: yes, no, none, nothing, both, neither, all, never, nobody, anyone, everyone

# With one of these, "from MySQL" leaves MySQL.
moving: move, moving, migrat*, switch*, port, porting, convert*, rewrit*, away, get off,
  transition*

leaving: replace, replacing, drop, ditch, abandon, remove, swap, instead, rid, stop

replacing: replace, replacing, switch, change, swap, different, another, new

# These may stand between a verb and the technology that it governs.
before-technologies: the, our, my, a, of, out, using, current, existing, old, to

# A question about a choice of technology may have these without asking anything more.
choice-filler: use, prefer, preference, like, want, need, require, plan, choose, pick, mind,
  intend, go, project, repository, repo, codebase, code, app, application, site, website, build,
  built, write, written, run, install, dependencies, package, work, target, current, currently,
  existing, already, specific, particular, kind, type, sort, tool, library, system, engine,
  platform, provider, service, solution, method, approach, technology, scheme, mechanism, handle,
  manage, implement, set, setup, user, people, new, main, primary, e, g, etc, example, store,
  data, best, one

# A clause with one of these rules on something.
ruling: only, just, must, always, via, through, by, using, from, solely, exclusively, as, per,
  instead, rather, automatically, into, no, not, never, without, nobody, nothing, none, cant,
  cannot, dont, doesnt

# A doubt, a motive or a wish decides nothing.
undecided: maybe, perhaps, possibly, unsure, not sure, whether, somehow, because, so that, to
  help, complain*, needs it, asking

remark-filler: need, want, like, use, get, go, come, happen, thing, something, someone, people,
  yes, able, allow, let, way, work, app, site, website, system, tool, script, program, feature,
  functionality, kind, well, new, good, nice, easy, own, user, customer

# Headings that say nothing of the task.
labels: task, summary, description, goal, context, background, overview, request, spec,
  specification, title, issue, ticket, story, hi, hello, requirements, feature

# These stand before a name and are no part of it.
before-names: a, an, me, us, up, together, some, all, the, my, our, this, these, its, their, your,
  existing, current

# These end a name, as function words do.
after-names: called, named, using, like, showing, needs

# After a report, these ask only that the fault be mended.
mending-verbs: fix, take, investigate, debug, look

# A statement with one of these reports no fault, unless it has a symptom.
wishes: would, want*, need*, wish, should, could, suggest*, propos*

conditions: when, whenever, before, instead, unless

# These lead to the place where work is done.
places: in the, in our, into the, into our, to the, to our, for our, for the, inside the

# As a place, one of these is a part of a program: "in the config reader".
code-parts: service, worker, reader, writer, manager, logger, proxy, client, pool, engine, layer,
  queue, scheduler, planner, runner, adapter, controller, router, gateway, broker, consumer,
  importer, exporter, class, function, method, library, package, sdk, backend, cache, loop,
  harness, component, helper, util, model, schema, pipeline, mechanism, strategy, abstraction,
  wrapper

# Of those, these can have features that people use: "add pagination to the orders service".
served-parts: service, backend, controller, router, gateway, proxy, client, model, component
