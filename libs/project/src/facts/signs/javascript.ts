import type { Signs } from './types';

/** npm packages. */
export const JAVASCRIPT_SIGNS: Signs = {
  framework: {
    'Next.js': ['next'],
    Nuxt: ['nuxt'],
    SvelteKit: ['@sveltejs/kit'],
    Remix: ['@remix-run/react'],
    Astro: ['astro'],
    Gatsby: ['gatsby'],
    Expo: ['expo'],
    'React Native': ['react-native'],
    Angular: ['@angular/core'],
    React: ['react'],
    Vue: ['vue'],
    Svelte: ['svelte'],
    Solid: ['solid-js'],
    Preact: ['preact'],
    Ember: ['ember-source'],
    Electron: ['electron'],
    NestJS: ['@nestjs/core'],
    Express: ['express'],
    Fastify: ['fastify'],
    Hono: ['hono'],
    Koa: ['koa'],
    AdonisJS: ['@adonisjs/core'],
  },
  'test-runner': {
    Vitest: ['vitest'],
    Jest: ['jest'],
    Mocha: ['mocha'],
    AVA: ['ava'],
    Jasmine: ['jasmine', 'jasmine-core'],
    Playwright: ['@playwright/test'],
    Cypress: ['cypress'],
  },
  database: {
    PostgreSQL: ['pg', 'postgres', 'pg-promise', '@neondatabase/serverless', '@vercel/postgres'],
    MySQL: ['mysql', 'mysql2', '@planetscale/database'],
    MariaDB: ['mariadb'],
    SQLite: ['sqlite3', 'better-sqlite3', 'libsql', '@libsql/client'],
    MongoDB: ['mongodb', 'mongoose'],
    'SQL Server': ['mssql', 'tedious'],
    DynamoDB: ['@aws-sdk/client-dynamodb'],
    Supabase: ['@supabase/supabase-js'],
    Firestore: ['@google-cloud/firestore'],
  },
  orm: {
    Prisma: ['prisma', '@prisma/client'],
    Drizzle: ['drizzle-orm'],
    TypeORM: ['typeorm'],
    Sequelize: ['sequelize'],
    Mongoose: ['mongoose'],
    MikroORM: ['@mikro-orm/core'],
    Kysely: ['kysely'],
    Knex: ['knex'],
  },
  styling: {
    'Material UI': ['@mui/material'],
    'Chakra UI': ['@chakra-ui/react'],
    Mantine: ['@mantine/core'],
    'Ant Design': ['antd'],
    Bootstrap: ['bootstrap'],
    Vuetify: ['vuetify'],
    'styled-components': ['styled-components'],
    Emotion: ['@emotion/react'],
  },
  linter: {
    ESLint: ['eslint'],
    Biome: ['@biomejs/biome'],
    Oxlint: ['oxlint'],
    Standard: ['standard'],
  },
  'build-tool': {
    Vite: ['vite'],
    webpack: ['webpack'],
    Rspack: ['@rspack/core'],
    Parcel: ['parcel'],
    tsup: ['tsup'],
    esbuild: ['esbuild'],
    Rollup: ['rollup'],
  },
  auth: {
    'Auth.js': ['next-auth', '@auth/*'],
    'Better Auth': ['better-auth'],
    Clerk: ['@clerk/*'],
    Auth0: ['@auth0/*', 'auth0'],
    Passport: ['passport'],
    Lucia: ['lucia'],
    Keycloak: ['keycloak-js'],
    'Amazon Cognito': ['amazon-cognito-identity-js'],
  },
  payments: {
    Stripe: ['stripe', '@stripe/*'],
    PayPal: ['@paypal/*'],
    Paddle: ['@paddle/*'],
    Braintree: ['braintree'],
    'Lemon Squeezy': ['@lemonsqueezy/*'],
    Adyen: ['@adyen/*'],
    Razorpay: ['razorpay'],
  },
};

/** Packages that do their work at build or deploy time, and so count in any group. */
export const BUILD_TIME_SIGNS: Signs = {
  language: {
    TypeScript: ['typescript'],
  },
  hosting: {
    Cloudflare: ['wrangler'],
    AWS: ['aws-cdk-lib'],
    'GitHub Pages': ['gh-pages'],
    Vercel: ['@sveltejs/adapter-vercel', '@astrojs/vercel'],
    Netlify: ['@sveltejs/adapter-netlify', '@astrojs/netlify'],
  },
  styling: {
    'Tailwind CSS': ['tailwindcss'],
    UnoCSS: ['unocss'],
    Sass: ['sass', 'sass-embedded'],
    Less: ['less'],
  },
};

/**
 * Frameworks that are compiled into an app, which may therefore keep them in `devDependencies`.
 * Each counts there beside one of the packages that build with it.
 */
export const BUILT_WITH: Record<string, string[]> = {
  '@sveltejs/kit': ['@sveltejs/kit'],
  svelte: ['svelte'],
  nuxt: ['nuxt'],
  astro: ['astro'],
  electron: ['electron'],
  'ember-source': ['ember-source'],
  '@angular/core': ['@angular/cli'],
  react: ['@vitejs/plugin-react', '@vitejs/plugin-react-swc', 'react-scripts'],
  vue: ['@vitejs/plugin-vue', '@vue/cli-service', 'vue-loader', 'nuxt'],
  'solid-js': ['vite-plugin-solid'],
  preact: ['@preact/preset-vite'],
};

export const DOCUMENTATION_BUILDERS = [
  '@docusaurus/core',
  '@astrojs/starlight',
  'fumadocs-core',
  'nextra',
];
