# The services that a team shares. ngn itself stays on each engineer's host, beside Hermes's store.
# docs/teams.md says how to start these and how to point ngn at them.
name: ngn

x-temporal-tools: &temporal-tools temporalio/admin-tools:1.31.0
x-password: &password ${POSTGRES_PASSWORD:?set it in .env, in letters and digits}
x-patient: &patient
  interval: 5s
  timeout: 5s
  retries: 60

services:
  postgres:
    image: pgvector/pgvector:0.8.1-pg16
    restart: unless-stopped
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_PASSWORD: *password
    configs:
      - source: databases
        target: /docker-entrypoint-initdb.d/databases.sql
    volumes:
      - postgres:/var/lib/postgresql/data
    ports:
      - 127.0.0.1:5432:5432
    healthcheck:
      <<: *patient
      # Over TCP, which is off while the databases are being made.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres]

  # Creates Temporal's tables, and upgrades them after a change of tag.
  temporal-schema:
    image: *temporal-tools
    depends_on:
      postgres: {condition: service_healthy}
    environment:
      SQL_PLUGIN: postgres12
      SQL_HOST: postgres
      SQL_PORT: "5432"
      SQL_USER: postgres
      SQL_PASSWORD: *password
    entrypoint: [sh, -ec]
    command:
      - |
        upgrade() {
          temporal-sql-tool --database "$$1" setup-schema --version 0.0
          temporal-sql-tool --database "$$1" update-schema --schema-dir "/etc/temporal/schema/postgresql/v12/$$2/versioned"
        }
        upgrade temporal temporal
        upgrade temporal_visibility visibility

  temporal:
    image: temporalio/server:1.31.0
    restart: unless-stopped
    depends_on:
      temporal-schema: {condition: service_completed_successfully}
    environment:
      DB: postgres12
      DB_PORT: "5432"
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: postgres
      POSTGRES_PWD: *password
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: /etc/temporal/dynamic.yaml
    configs:
      - source: temporal
        target: /etc/temporal/dynamic.yaml
    ports:
      - 127.0.0.1:7233:7233
    healthcheck:
      <<: *patient
      test: [CMD, nc, -z, 127.0.0.1, "7233"]

  temporal-namespace:
    image: *temporal-tools
    depends_on:
      temporal: {condition: service_healthy}
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    entrypoint: [sh, -ec]
    command:
      # The port opens a moment before the server answers.
      - |
        for pause in 1 2 4 8 16 0; do
          temporal operator namespace describe --namespace default && exit
          temporal operator namespace create --namespace default --retention 30d && exit
          sleep "$$pause"
        done
        exit 1

  temporal-ui:
    image: temporalio/ui:2.49.1
    restart: unless-stopped
    depends_on:
      temporal-namespace: {condition: service_completed_successfully}
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    ports:
      - 127.0.0.1:8233:8080
    healthcheck:
      <<: *patient
      test: [CMD, nc, -z, 127.0.0.1, "8080"]

  hindsight:
    profiles: [hindsight]
    image: ghcr.io/vectorize-io/hindsight-api:1.1.0
    restart: unless-stopped
    depends_on:
      postgres: {condition: service_healthy}
    environment:
      HINDSIGHT_API_DATABASE_URL: postgresql://postgres:${POSTGRES_PASSWORD}@postgres:5432/hindsight
      HINDSIGHT_API_LLM_PROVIDER: ${HINDSIGHT_LLM_PROVIDER:-none}
      HINDSIGHT_API_LLM_API_KEY: ${HINDSIGHT_LLM_API_KEY:-}
      HINDSIGHT_API_TENANT_EXTENSION: hindsight_api.extensions.builtin.tenant:ApiKeyTenantExtension
      # Hindsight refuses to start while this is empty.
      HINDSIGHT_API_TENANT_API_KEY: ${HINDSIGHT_API_KEY:-}
    volumes:
      - hindsight-models:/home/hindsight/.cache
    ports:
      - 127.0.0.1:8888:8888
    healthcheck:
      <<: *patient
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8888/health')"]

configs:
  databases:
    content: |
      CREATE DATABASE ngn;
      CREATE DATABASE temporal;
      CREATE DATABASE temporal_visibility;
      CREATE DATABASE hindsight;
      REVOKE ALL ON DATABASE temporal, temporal_visibility, hindsight FROM PUBLIC;
  temporal:
    content: |
      frontend.enableServerVersionCheck:
        - value: false

volumes:
  postgres:
  hindsight-models:
