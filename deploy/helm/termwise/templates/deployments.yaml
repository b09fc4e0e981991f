{{- range $name, $service := .Values.services }}
{{- $this := dict "root" $ "name" $name }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "termwise.metadata" $this | nindent 2 }}
spec:
  {{- if not (and $.Values.keda.enabled $service.scaling) }}
  replicas: {{ $service.replicas }}
  {{- end }}
  selector:
    matchLabels:
      {{- include "termwise.selector" $this | nindent 6 }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    metadata:
      labels:
        {{- include "termwise.selector" $this | nindent 8 }}
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '9090'
    spec:
      {{- include "termwise.pod" $this | nindent 6 }}
      # The pause before SIGTERM, and the 25 s that a service may take to drain.
      terminationGracePeriodSeconds: 35
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "termwise.selector" $this | nindent 14 }}
      containers:
        - args: [dist/services/{{ $name }}/main.js]
          {{- include "termwise.container" $this | nindent 10 }}
          ports:
            - { name: internal, containerPort: 9090 }
            {{- if eq $name "gateway" }}
            - { name: http, containerPort: 8080 }
            {{- end }}
          startupProbe:
            httpGet: { path: /live, port: internal }
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /live, port: internal }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /ready, port: internal }
            periodSeconds: 3
            timeoutSeconds: 3
          lifecycle:
            # Traffic can still arrive for a moment after a pod is marked as leaving.
            preStop:
              sleep: { seconds: 5 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "termwise.metadata" $this | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      {{- include "termwise.selector" $this | nindent 6 }}
{{- end }}
