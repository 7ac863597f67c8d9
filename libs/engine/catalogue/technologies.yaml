# Choices of technology that a repository or a task can state, by the topics of the facts.
# askedAs: how a question names the choice; the first is how askfirst does.
# bearsOn: if set, a fact is listed as known only for a task with one of these phrases.
# values: each value with the phrases that state it, the commonest first.
#   The phrases of None count only when they are ruled out: "no login".

- topic: language
  askedAs: language, programming language, scripting language, tech stack, technology stack, stack
  values:
    TypeScript: typescript, ts
    Python: python, python3, py
    Go:
      Go, golang, in go, using go, go module, go cli, go service, go program, go api, go library, with
      go, a go, go app, go binary
    Rust: rust, rs
    Java: java
    JavaScript:
      javascript, in js, vanilla js, node js, nodejs, Node, in node, node script, using node,
      with node
    C#: c#, csharp
    C++: c++, cpp
    C: in c, c program, c library
    Kotlin: kotlin
    Swift: Swift, in swift
    Ruby: ruby
    PHP: php
    Bash: bash, shell script, zsh
    PowerShell: powershell
    R: in r, r script
    Dart: Dart, in dart
    Elixir: elixir
    Scala: scala
    Lua: lua
    Perl: perl
    VBA: vba
- topic: framework
  askedAs:
    framework, web framework, frontend framework, front end framework, backend framework, back
    end framework, ui framework, frontend library, tech stack, technology stack, stack
  values:
    React: React, reactjs, react js, in react, with react, using react, a react, react app, react
      component, from react, to react, off react
    Next.js: next js, nextjs
    Vue: vue, vuejs
    Svelte: svelte, sveltekit
    Angular: angular, angularjs
    Astro: astro
    Nuxt: nuxt
    Remix: Remix
    jQuery: jquery
    htmx: htmx
    Express: Express, expressjs, express js, in express, with express, using express, express api,
      express app, express server, from express
    Fastify: fastify
    NestJS: nestjs, nest js
    Hono: hono
    Django: django
    FastAPI: fastapi
    Flask: flask
    Streamlit: streamlit
    Rails: rails
    Laravel: laravel
    Symfony: symfony
    Spring Boot: spring boot, Spring
    ASP.NET: asp .net, blazor
    Gin: Gin
    Axum: axum
    Phoenix: in phoenix, phoenix liveview
    React Native: react native, Expo
    Flutter: flutter
    SwiftUI: swiftui
    Jetpack Compose: jetpack compose
    Electron: electron
    Tauri: tauri
    Qt: qt, pyqt
    Tkinter: tkinter
    Unity: unity
    Godot: godot
    Pygame: pygame
    Phaser: phaser
    WordPress: wordpress
    Shopify: shopify
    Hugo: in hugo, with hugo, hugo site
    Jekyll: jekyll
    Plain HTML and CSS: plain html, static html, html and css, html css, vanilla js, vanilla javascript
    None: framework
- topic: package-manager
  askedAs: package manager, dependency manager
  values:
    pnpm: pnpm
    npm: with npm, using npm, use npm, from npm, to npm, off npm, npm workspace
    Yarn: Yarn, with yarn, using yarn, use yarn, from yarn, to yarn, off yarn
    Bun: Bun, with bun, using bun, to bun
    uv: with uv, using uv, to uv
    Poetry: with poetry, using poetry, from poetry, to poetry
    pip: pip
    Maven: maven
    Gradle: gradle
- topic: test-runner
  askedAs: test runner, test framework, testing framework, testing library, test library, testing
    tool, test tool
  values:
    Vitest: vitest
    Jest: jest
    pytest: pytest
    Playwright: playwright
    Mocha: mocha
    node:test: node test, node test runner
    Jasmine: jasmine
    Cypress: cypress
    unittest: unittest
    JUnit: junit
    RSpec: rspec
    PHPUnit: phpunit
    xUnit: xunit
    NUnit: nunit
    Selenium: selenium
- topic: database
  askedAs:
    database, db, dbms, data store, datastore, data storage, data be stored, store data, store
    the data
  values:
    PostgreSQL: postgresql, postgres, psql
    SQLite: sqlite, sqlite3
    MySQL: mysql
    MongoDB: mongodb, mongo
    MariaDB: mariadb
    SQL Server: sql server, mssql
    Oracle: oracle
    DynamoDB: dynamodb
    Firestore: firestore, firebase
    Supabase: supabase
    Browser storage: localstorage, local storage, indexeddb
    None: database, db, backend
- topic: orm
  askedAs: orm, query builder, data access library
  values:
    Prisma: prisma
    Drizzle: drizzle
    TypeORM: typeorm
    Sequelize: sequelize
    SQLAlchemy: sqlalchemy
    Mongoose: mongoose
    Hibernate: hibernate
    Entity Framework: entity framework
    None: orm
- topic: hosting
  askedAs: host, hosting, hosted, deploy, deployed, deployment, cloud provider, cloud platform
  bearsOn: host*, deploy*, releas*, production, server, cloud, docker*, ci, scal*, cron, schedul*,
    upload*, slow, cach*, monitor*
  values:
    Vercel: vercel
    AWS: aws, amazon web services, ec2, fargate
    Google Cloud: google cloud, gcp, cloud run
    Azure: on azure, to azure, in azure, from azure, off azure, microsoft azure, azure function, azure app
    Cloudflare: cloudflare
    Netlify: netlify
    Fly.io: fly io, to Fly, on Fly
    Heroku: heroku
    Render: on render, to Render
    Railway: on railway, to railway
    DigitalOcean: digitalocean, digital ocean
    GitHub Pages: github pages
    Own server:
      vps, self host*, own server, on prem*, hetzner, own ubuntu, own linux, own machine, own
      box, home server, on our server, linode, raspberry pi
    Local only: run locally, local only, localhost only
- topic: ci
  askedAs: CI service, ci, ci cd, continuous integration
  bearsOn: ci, pipeline, deploy*, releas*, test*, lint*, workflow, publish*, upgrad*
  values:
    GitHub Actions: github action, github workflow
    GitLab CI: on gitlab, gitlab ci, gitlab pipeline
    CircleCI: circleci, circle ci
    Jenkins: jenkins
    Azure Pipelines: azure pipeline, azure devops
    Travis CI: travis
- topic: styling
  askedAs: styling approach, css framework, css library, styling, styled, css
  bearsOn:
    styl*, css, theme, dark mode, ui, page, component, button, form, layout, design, redesign,
    responsive, screen, colour, color, modal, dashboard
  values:
    Tailwind CSS: tailwind, tailwindcss
    CSS Modules: css modules
    Plain CSS: plain css, vanilla css
    Bootstrap: Bootstrap, with bootstrap, using bootstrap, from bootstrap
    Sass: sass, scss
    Material UI: material ui, mui
    styled-components: styled components
    shadcn/ui: shadcn
- topic: linter
  askedAs: linter, linting tool, lint tool
  values:
    ESLint: eslint
    Biome: biome
    Ruff: ruff
    Flake8: flake8
    Pylint: pylint
    RuboCop: rubocop
    Clippy: clippy
    TSLint: tslint
- topic: build-tool
  askedAs: build tool, bundler, build system
  values:
    Vite: vite
    esbuild: esbuild
    webpack: webpack
    Rollup: Rollup, with rollup, to rollup
    CMake: cmake
    Bazel: bazel
- topic: monorepo
  askedAs: monorepo tool, monorepo, workspace tool
  values:
    Nx: nx
    Turborepo: turborepo
    Lerna: lerna
- topic: auth
  askedAs: sign-in method, authentication, authenticate, auth, login, log in, sign in, user account,
    identity provider
  bearsOn: auth*, login, log in, sign*, user, account, password, session, role, permission, secur*,
    admin, token, profile
  values:
    Email and password: email and password, username and password, password login, email password
    Social sign-in: oauth, oauth2, social login, google login, google sign in, github login, in with
      google, in with github, login with google, login with github, sign in with apple, google
      account, github account
    Single sign-on: sso, single sign on, saml, oidc, okta, ldap
    Magic link: magic link
    Passkeys: passkey, webauthn
    Auth0: auth0
    Clerk: Clerk, with clerk, using clerk
    Auth.js: nextauth, next auth
    Cognito: cognito
    Keycloak: keycloak
    JWT: jwt
    mTLS: mtls
    None: login, log* in, log* on, sign* in, sign* up, signin, signup, auth, authenticat*, account,
      regist*
- topic: payments
  askedAs: payment provider, payment gateway, payment processor, payment service, payment platform,
    payments be processed, process payments
  bearsOn: pay*, checkout, billing, subscription, refund*, invoic*, price, pricing, order, cart, donat*
  values:
    Stripe: stripe
    PayPal: paypal
    Adyen: adyen
    Paddle: Paddle
    Square: with Square, via Square, through Square
    Braintree: braintree
    Razorpay: razorpay
    Mollie: mollie
    None: payment
