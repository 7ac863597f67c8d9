import type { Signs } from './types';

/** Gems. */
export const RUBY_SIGNS: Signs = {
  framework: {
    Rails: ['rails', 'railties'],
    Sinatra: ['sinatra'],
    Hanami: ['hanami'],
    Jekyll: ['jekyll'],
  },
  'test-runner': {
    RSpec: ['rspec', 'rspec-rails'],
    Minitest: ['minitest'],
  },
  database: {
    PostgreSQL: ['pg'],
    MySQL: ['mysql2', 'trilogy'],
    SQLite: ['sqlite3'],
    MongoDB: ['mongoid', 'mongo'],
  },
  orm: {
    'Active Record': ['activerecord', 'rails'],
    Sequel: ['sequel'],
    Mongoid: ['mongoid'],
  },
  hosting: {
    'GitHub Pages': ['github-pages'],
  },
  styling: {
    'Tailwind CSS': ['tailwindcss-rails'],
    Bootstrap: ['bootstrap'],
    Sass: ['sassc-rails', 'dartsass-rails'],
  },
  linter: {
    RuboCop: ['rubocop', 'rubocop-*'],
    Standard: ['standard'],
  },
  auth: {
    Devise: ['devise'],
    OmniAuth: ['omniauth'],
    Rodauth: ['rodauth', 'rodauth-rails'],
  },
  payments: {
    Stripe: ['stripe'],
    Braintree: ['braintree'],
  },
};
