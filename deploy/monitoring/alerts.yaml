groups:
  - name: termwise
    rules:
      - alert: TermwiseServiceMissing
        expr: count(count by (service) (termwise_outbox_age_seconds)) < 4 or absent(termwise_outbox_age_seconds)
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: 'A service is down, or cannot reach its database.'
      - alert: TermwiseRequestsFailing
        expr: sum(rate(termwise_http_request_seconds_count{status=~"5.."}[5m])) / sum(rate(termwise_http_request_seconds_count[5m])) > 0.02
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: 'More than 2% of requests fail.'
      - alert: TermwiseOutboxStuck
        expr: max by (service) (termwise_outbox_age_seconds) > 60
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'Events of {{ $labels.service }} are not reaching Kafka.'
      - alert: TermwiseConsumerBehind
        expr: max by (service) (termwise_consumer_lag) > 5000
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} is far behind its topics.'
      - alert: TermwiseRunsWaiting
        expr: max(termwise_jobs{queue="runs",state="waiting"}) > 20
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Runs wait for a slot. Add executors.'
      - alert: TermwiseModelSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(termwise_model_call_seconds_bucket[10m]))) > 60
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'One model call in twenty takes over a minute.'
      - alert: TermwiseRemindersLate
        expr: histogram_quantile(0.99, sum by (le) (rate(termwise_job_lateness_seconds_bucket{queue="reminders"}[10m]))) > 30
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Reminders fire more than 30 s late.'
      - alert: TermwiseJobsGivenUp
        expr: sum by (queue) (increase(termwise_job_attempts_total{outcome="given-up"}[15m])) > 0
        for: 0m
        labels: { severity: warning }
        annotations:
          summary: 'Jobs of {{ $labels.queue }} used up their attempts.'
      - alert: TermwiseDeadLetters
        expr: sum(increase(termwise_dead_letters_total[15m])) > 0
        for: 0m
        labels: { severity: warning }
        annotations:
          summary: 'Events were set aside. Run termwise dead-letters list.'
