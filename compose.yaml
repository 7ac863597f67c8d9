# The API with PostgreSQL. docs/deploying.md says what goes into the .env beside this file.
services:
  api:
    build: .
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy
    # Named one by one, because the same .env may hold this machine's paths, HOST and PORT.
    environment:
      ASKFIRST_DATABASE_URL: postgres://askfirst:${POSTGRES_PASSWORD:?set it in .env}@database/askfirst
      MCP_API_KEY: ${MCP_API_KEY:?set it in .env}
      ASKFIRST_INBOX_KEY: ${ASKFIRST_INBOX_KEY:?set it in .env}
      SERVER_URL: ${SERVER_URL:-}
      ASKFIRST_WEBHOOK_URL: ${ASKFIRST_WEBHOOK_URL:-}
      ASKFIRST_TELEGRAM_TOKEN: ${ASKFIRST_TELEGRAM_TOKEN:-}
      ASKFIRST_TELEGRAM_USERS: ${ASKFIRST_TELEGRAM_USERS:-}
      ASKFIRST_TELEGRAM_API: ${ASKFIRST_TELEGRAM_API:-}
      ASKFIRST_SLACK_BOT_TOKEN: ${ASKFIRST_SLACK_BOT_TOKEN:-}
      ASKFIRST_SLACK_APP_TOKEN: ${ASKFIRST_SLACK_APP_TOKEN:-}
      ASKFIRST_SLACK_USERS: ${ASKFIRST_SLACK_USERS:-}
      ASKFIRST_SLACK_CHANNEL: ${ASKFIRST_SLACK_CHANNEL:-}
      ASKFIRST_SLACK_API: ${ASKFIRST_SLACK_API:-}
      ASKFIRST_CHANNEL_DELAY: ${ASKFIRST_CHANNEL_DELAY:-}
      ASKFIRST_RATE_LIMIT: ${ASKFIRST_RATE_LIMIT:-}
      GROQ_API_KEY: ${GROQ_API_KEY:-}
      GROQ_MODEL: ${GROQ_MODEL:-}
      GROQ_BASE_URL: ${GROQ_BASE_URL:-}
      ASKFIRST_MODEL_URL: ${ASKFIRST_MODEL_URL:-}
      ASKFIRST_MODEL: ${ASKFIRST_MODEL:-}
      ASKFIRST_MODEL_KEY: ${ASKFIRST_MODEL_KEY:-}
      ASKFIRST_MODEL_TIMEOUT_MS: ${ASKFIRST_MODEL_TIMEOUT_MS:-}
      SESSION_TIMEOUT_MS: ${SESSION_TIMEOUT_MS:-}
      ASKFIRST_KEEP_DAYS: ${ASKFIRST_KEEP_DAYS:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    # The name by which the API reaches a model that runs on this machine.
    extra_hosts: [host.docker.internal:host-gateway]
    # Plain HTTP, so only for this machine and a proxy on it.
    ports:
      - 127.0.0.1:3000:3000
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: askfirst
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    # Over TCP: while the image first sets the database up, it already answers on its socket.
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=askfirst]
      interval: 2s
      retries: 30

volumes:
  database:
