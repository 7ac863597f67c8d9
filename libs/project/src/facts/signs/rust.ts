import type { Signs } from './types';

/** Crates, and their features as `crate/feature`. */
export const RUST_SIGNS: Signs = {
  framework: {
    Axum: ['axum'],
    'Actix Web': ['actix-web'],
    Rocket: ['rocket'],
    Warp: ['warp'],
    Tauri: ['tauri'],
    Leptos: ['leptos'],
    Yew: ['yew'],
    Dioxus: ['dioxus'],
    Bevy: ['bevy'],
  },
  database: {
    PostgreSQL: [
      'postgres',
      'tokio-postgres',
      'sqlx/postgres',
      'diesel/postgres',
      'sea-orm/sqlx-postgres',
    ],
    MySQL: ['mysql', 'mysql_async', 'sqlx/mysql', 'diesel/mysql', 'sea-orm/sqlx-mysql'],
    SQLite: ['rusqlite', 'sqlx/sqlite', 'diesel/sqlite', 'sea-orm/sqlx-sqlite'],
    MongoDB: ['mongodb'],
  },
  orm: {
    Diesel: ['diesel'],
    SeaORM: ['sea-orm'],
    SQLx: ['sqlx'],
  },
  hosting: {
    AWS: ['lambda_runtime', 'lambda_http'],
    Shuttle: ['shuttle-runtime'],
  },
  payments: {
    Stripe: ['async-stripe'],
  },
};
