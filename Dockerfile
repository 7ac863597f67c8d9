FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --ignore-scripts
COPY . .
RUN npx nx build api
WORKDIR /source/dist/apps/api
RUN npm ci --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
COPY --from=build /source/dist/apps/api /app
RUN install -d -m 700 -o node -g node /data
# The SQLite file and any keys that the API makes are both kept in /data.
WORKDIR /data
VOLUME /data
ENV NODE_ENV=production ASKFIRST_HOME=/data HOST=0.0.0.0 PORT=3000 USE_HTTPS=false
# The user "node", as a number so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=6s --start-period=15s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["node", "/app/main.js"]
