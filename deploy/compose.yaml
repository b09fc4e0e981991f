# The whole stack on one machine. Put the five secrets, and any other settings, in deploy/.env
# (see docs/operations.md), then:
#   docker compose -f deploy/compose.yaml up --build
name: termwise

x-service: &service
  image: termwise
  # The gateway builds it for all four: parallel builds of one tag can fail.
  pull_policy: never
  restart: unless-stopped
  read_only: true
  stop_grace_period: 30s
  depends_on: [kafka, mysql, redis]
  healthcheck:
    test:
      [
        CMD,
        node,
        -e,
        "fetch('http://127.0.0.1:9090/ready').then((r) => process.exit(r.ok ? 0 : 1))",
      ]
    interval: 15s
    start_period: 60s
  env_file: [{ path: .env, required: false }]
  environment:
    # The network is private to the stack, so the server's key may be fetched without TLS.
    DATABASE_URL: mysql://termwise:${MYSQL_PASSWORD:?}@mysql:3306/termwise?allowPublicKeyRetrieval=true
    KAFKA_BROKERS: kafka:9092
    REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis:6379
    INTERNAL_SECRET: ${INTERNAL_SECRET:?}
    ACCESS_TOKEN_SECRET: ${ACCESS_TOKEN_SECRET:?}
    REFRESH_TOKEN_SECRET: ${REFRESH_TOKEN_SECRET:?}
    # These may also come from the shell.
    OPENAI_BASE_URL: ${OPENAI_BASE_URL:-}
    OPENAI_API_KEY: ${OPENAI_API_KEY:-}
    OPENAI_MODEL: ${OPENAI_MODEL:-}

services:
  gateway:
    <<: *service
    build: { context: .., dockerfile: deploy/Dockerfile }
    pull_policy: build
    command: [dist/services/gateway/main.js]
    ports: ['127.0.0.1:8080:8080']

  schedule:
    <<: *service
    command: [dist/services/schedule/main.js]

  agent-executor:
    <<: *service
    command: [dist/services/agent-executor/main.js]

  compaction:
    <<: *service
    command: [dist/services/compaction/main.js]

  kafka:
    image: apache/kafka:4.1.2
    restart: unless-stopped
    volumes: ['kafka:/var/lib/kafka/data']
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_LOG_DIRS: /var/lib/kafka/data

  mysql:
    image: mysql:8.4
    restart: unless-stopped
    volumes: ['mysql:/var/lib/mysql']
    environment:
      MYSQL_DATABASE: termwise
      MYSQL_USER: termwise
      MYSQL_PASSWORD: ${MYSQL_PASSWORD:?}
      MYSQL_RANDOM_ROOT_PASSWORD: 'yes'

  redis:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, --save, '', --requirepass, '${REDIS_PASSWORD:?}']

volumes:
  kafka:
  mysql:
