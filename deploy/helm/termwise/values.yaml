image:
  # Where you pushed the image built from deploy/Dockerfile.
  repository: ''
  # The chart's appVersion if empty.
  tag: ''
  pullPolicy: IfNotPresent
  pullSecrets: []

# A Secret that you create. Each of its keys becomes a setting: DATABASE_URL, REDIS_URL, INTERNAL_SECRET,
# ACCESS_TOKEN_SECRET, REFRESH_TOKEN_SECRET and, if used, OPENAI_API_KEY and KAFKA_SASL_PASSWORD.
existingSecret: termwise

# A Secret with the key ca.crt, if Kafka, MySQL or Redis have certificates from a private authority.
caSecret: ''

# Settings for all services; see docs/configuration.md.
settings:
  KAFKA_BROKERS: ''
  TRUSTED_PROXIES: 1

# Each may also have `settings` and an `existingSecret` of its own, such as for its own database.
services:
  gateway:
    replicas: 2
    resources:
      requests: { cpu: 250m, memory: 256Mi }
      limits: { memory: 1Gi }
  schedule:
    replicas: 2
    resources:
      requests: { cpu: 250m, memory: 256Mi }
      limits: { memory: 1Gi }
  agent-executor:
    replicas: 2
    resources:
      requests: { cpu: 500m, memory: 512Mi }
      limits: { memory: 2Gi }
    # Queued plus running runs per replica; keep it below RUN_SLOTS.
    scaling: { table: agent_executor_jobs, queue: runs, jobsPerReplica: 100, min: 2, max: 20 }
  compaction:
    replicas: 1
    resources:
      requests: { cpu: 100m, memory: 256Mi }
      limits: { memory: 1Gi }
    scaling: { table: compaction_jobs, queue: summaries, jobsPerReplica: 8, min: 1, max: 8 }

keda:
  enabled: false
  # The key in the service's Secret that holds user:password@tcp(host:3306)/database.
  connectionKey: KEDA_MYSQL_DSN

ingress:
  enabled: false
  className: nginx
  host: ''
  tlsSecret: ''
  annotations:
    # The largest upload is an account's export.
    nginx.ingress.kubernetes.io/proxy-body-size: 64m

networkPolicy:
  enabled: true
  # Who else may reach the internal port, for its metrics.
  scrapers:
    - namespaceSelector:
        matchLabels: { kubernetes.io/metadata.name: monitoring }
