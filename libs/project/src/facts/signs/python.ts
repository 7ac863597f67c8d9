import type { Signs } from './types';

/** PyPI names, normalised, and the tables under `[tool]` in pyproject.toml. */
export const PYTHON_SIGNS: Signs = {
  framework: {
    Django: ['django'],
    FastAPI: ['fastapi'],
    Flask: ['flask'],
    Litestar: ['litestar'],
    Tornado: ['tornado'],
    Streamlit: ['streamlit'],
    Gradio: ['gradio'],
    Scrapy: ['scrapy'],
  },
  'test-runner': {
    pytest: ['pytest', 'pytest-*', 'tool.pytest'],
  },
  database: {
    PostgreSQL: ['psycopg', 'psycopg2', 'psycopg2-binary', 'psycopg-binary', 'asyncpg'],
    MySQL: ['mysqlclient', 'pymysql', 'mysql-connector-python', 'aiomysql'],
    SQLite: ['aiosqlite'],
    MongoDB: ['pymongo', 'motor', 'mongoengine'],
    DuckDB: ['duckdb'],
    Supabase: ['supabase'],
  },
  orm: {
    SQLModel: ['sqlmodel'],
    SQLAlchemy: ['sqlalchemy', 'flask-sqlalchemy'],
    'Django ORM': ['django'],
    Peewee: ['peewee'],
    'Tortoise ORM': ['tortoise-orm'],
  },
  hosting: {
    AWS: ['aws-cdk-lib', 'chalice', 'zappa'],
  },
  linter: {
    Ruff: ['ruff', 'tool.ruff'],
    Flake8: ['flake8'],
    Pylint: ['pylint', 'tool.pylint'],
  },
  'build-tool': {
    Hatch: ['hatchling'],
    Flit: ['flit-core'],
    Maturin: ['maturin'],
  },
  auth: {
    'django-allauth': ['django-allauth'],
    'Flask-Login': ['flask-login'],
    Authlib: ['authlib'],
    'FastAPI Users': ['fastapi-users'],
    Auth0: ['auth0-python'],
  },
  payments: {
    Stripe: ['stripe', 'dj-stripe'],
    Braintree: ['braintree'],
  },
};

/** The tables under `[tool]` by which a project names its package manager. */
export const PYTHON_MANAGERS: Signs = {
  'package-manager': { Poetry: ['tool.poetry'], uv: ['tool.uv'], PDM: ['tool.pdm'] },
};
