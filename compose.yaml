# Caddy, two workers, PostgreSQL and Redis. Settings go in .env: see docs/hosting.md.
name: pig

x-logging: &logging
  driver: local # rotates, as the default driver does not

x-app: &app
  build: .
  env_file: .env
  environment:
    PIG_PUBLIC_URL: ${PIG_PUBLIC_URL:?set it in .env, as in https://pig.example.org}
    PIG_SECRET_KEY: ${PIG_SECRET_KEY:?set it in .env to the output of openssl rand -hex 32}
    PIG_BEHIND_PROXY: "true"
    DATABASE_URL: postgres://pig:${POSTGRES_PASSWORD:?set it in .env to the output of openssl rand -hex 32}@postgres/pig
    REDIS_URL: redis://redis
  networks: [inside]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: *logging

x-worker: &worker
  <<: *app
  command: [serve, --host, 0.0.0.0, --port, "8000", --no-migrate]
  restart: unless-stopped
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
    interval: 10s
    timeout: 8s
    start_period: 60s

services:
  caddy:
    image: caddy:2
    # Caddy would take a slash at the end of the address as the only path to serve.
    command:
      - sh
      - -c
      - PIG_PUBLIC_URL=$${PIG_PUBLIC_URL%/} exec caddy run --config /etc/caddy/Caddyfile --watch
    restart: unless-stopped
    environment:
      PIG_PUBLIC_URL: ${PIG_PUBLIC_URL}
      PIG_MAX_REQUEST_BYTES: ${PIG_MAX_REQUEST_BYTES:-65536}
      PIG_WORKERS: app-1:8000 app-2:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      # The folder: an editor or git replaces the file, and a mounted file would stay the old one.
      - ./deploy:/etc/caddy:ro
      - certificates:/data
    networks: [outside, inside]
    depends_on:
      app-1: { condition: service_healthy }
      app-2: { condition: service_healthy }
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "80"]
      interval: 10s
    logging: *logging

  app-1: *worker
  app-2: *worker

  migrate:
    <<: *app
    command: [migrate, --no-input]
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: pig
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    networks: [inside]
    healthcheck:
      # Over TCP, which stays closed while the image is still creating the database.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, pig]
      interval: 5s
      start_period: 60s
    logging: *logging

  redis:
    image: redis:7
    command: [redis-server, --save, ""] # it only passes messages on
    restart: unless-stopped
    networks: [inside]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
    logging: *logging

networks:
  outside:
    enable_ipv6: true # or Docker relays every IPv6 visitor from one address, and they share its limits
  inside:
    internal: true

volumes:
  certificates:
  database:
