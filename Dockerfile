FROM node:24-trixie-slim AS build
WORKDIR /app
COPY . .
RUN node scripts/prepare.mjs && rm -rf node_modules */node_modules && node scripts/install-runtime.mjs

FROM node:24-trixie-slim
# For `handrail backup` and `restore`. Its major version must be the database server's.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends postgresql-client-17 \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=build /app/package.json /app/schema.graphql /app/settings.schema.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/handrail.js /usr/local/bin/handrail
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4000
# The image's `node` user, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 4000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["handrail"]
CMD ["serve"]
