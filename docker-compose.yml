# Put the three secrets in .env first: see docs/guides/production.md.
name: handrail

x-handrail: &handrail
  build: .
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  # 140 s for calls in flight and 30 s to store what is buffered, with some to spare.
  stop_grace_period: 180s
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  # Any other setting in .env reaches both services. Their health check is the image's own.
  env_file:
    - { path: .env, required: false }
  environment:
    HOST: 0.0.0.0
    PORT: 4000
    DATABASE_URL: postgres://handrail:${POSTGRES_PASSWORD:?make one with openssl rand -hex 24}@postgres:5432/handrail
    REDIS_URL: redis://:${REDIS_PASSWORD:?make one with openssl rand -hex 24}@redis:6379
    HANDRAIL_ENCRYPTION_KEY: ${HANDRAIL_ENCRYPTION_KEY:?make one with openssl rand -base64 32}
    HANDRAIL_PUBLIC_URL: ${HANDRAIL_PUBLIC_URL:-http://127.0.0.1:4000}

services:
  subgraph:
    <<: *handrail
    command: [serve]
    ports: ['127.0.0.1:4000:4000']

  jobs:
    <<: *handrail
    command: [worker]

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: handrail
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?make one with openssl rand -hex 24}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, which the temporary server of the first start does not listen on.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=handrail]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:8
    restart: unless-stopped
    command:
      - redis-server
      - --appendonly
      - 'yes'
      - --maxmemory-policy
      - noeviction
      - --requirepass
      - ${REDIS_PASSWORD:?make one with openssl rand -hex 24}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?make one with openssl rand -hex 24}
    volumes: ['redis:/data']
    healthcheck:
      test: [CMD-SHELL, 'redis-cli ping | grep -q PONG']
      interval: 5s
      start_period: 30s

volumes:
  postgres:
  redis:
