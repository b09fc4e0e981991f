{{- range $name, $service := .Values.services }}
{{- if and $.Values.keda.enabled $service.scaling }}
{{- $this := dict "root" $ "name" $name }}
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  {{- include "termwise.metadata" $this | nindent 2 }}
spec:
  secretTargetRef:
    - parameter: connectionString
      name: {{ $service.existingSecret | default $.Values.existingSecret }}
      key: {{ $.Values.keda.connectionKey }}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  {{- include "termwise.metadata" $this | nindent 2 }}
spec:
  scaleTargetRef:
    name: {{ include "termwise.name" $this }}
  minReplicaCount: {{ $service.scaling.min }}
  maxReplicaCount: {{ $service.scaling.max }}
  pollingInterval: 10
  triggers:
    # Not Kafka lag: a job leaves the topic when it is queued, so a busy replica would look idle.
    - type: mysql
      authenticationRef:
        name: {{ include "termwise.name" $this }}
      metadata:
        query: SELECT COUNT(*) FROM {{ $service.scaling.table }} WHERE queue = '{{ $service.scaling.queue }}'
        queryValue: {{ $service.scaling.jobsPerReplica | quote }}
{{- end }}
{{- end }}
