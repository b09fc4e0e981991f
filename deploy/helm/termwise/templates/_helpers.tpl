{{/* Each of these takes a dict: `root` is the chart's context, and `name` a component. */}}

{{- define "termwise.name" -}}
{{ .root.Release.Name | trunc 40 | trimSuffix "-" }}-{{ .name }}
{{- end }}

{{- define "termwise.release" -}}
app.kubernetes.io/name: termwise
app.kubernetes.io/instance: {{ .root.Release.Name }}
{{- end }}

{{- define "termwise.selector" -}}
{{ include "termwise.release" . }}
app.kubernetes.io/component: {{ .name }}
{{- end }}

{{- define "termwise.metadata" -}}
name: {{ include "termwise.name" . }}
labels:
  {{- include "termwise.selector" . | nindent 2 }}
  app.kubernetes.io/version: {{ .root.Chart.AppVersion | quote }}
  app.kubernetes.io/managed-by: {{ .root.Release.Service }}
{{- end }}

{{- define "termwise.pod" -}}
automountServiceAccountToken: false
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  seccompProfile: { type: RuntimeDefault }
{{- with .root.Values.image.pullSecrets }}
imagePullSecrets: {{ toJson . }}
{{- end }}
{{- with .root.Values.caSecret }}
volumes:
  - name: ca
    secret: { secretName: {{ . }} }
{{- end }}
{{- end }}

{{/* Here `name` is a service. */}}
{{- define "termwise.container" -}}
{{- $values := .root.Values }}
{{- $service := get $values.services .name }}
{{- $_ := required "Set settings.KAFKA_BROKERS" $values.settings.KAFKA_BROKERS -}}
name: {{ .name }}
image: {{ required "Set image.repository" $values.image.repository }}:{{ $values.image.tag | default .root.Chart.AppVersion }}
imagePullPolicy: {{ $values.image.pullPolicy }}
resources: {{ toJson $service.resources }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
envFrom:
  - secretRef: { name: {{ $values.existingSecret }} }
  {{- with $service.existingSecret }}
  - secretRef: { name: {{ . }} }
  {{- end }}
env:
  {{- range $name, $_ := $values.services }}
  - name: {{ $name | replace "-" "_" | upper }}_URL
    value: http://{{ include "termwise.name" (dict "root" $.root "name" $name) }}:9090
  {{- end }}
  {{- range $name, $value := mergeOverwrite (deepCopy $values.settings) ($service.settings | default dict) }}
  - name: {{ $name }}
    {{- /* Helm would print a large number as 1e+06. */}}
    value: {{ kindIs "string" $value | ternary $value (toJson $value) | quote }}
  {{- end }}
{{- if $values.caSecret }}
  - name: NODE_EXTRA_CA_CERTS
    value: /ca/ca.crt
volumeMounts:
  - { name: ca, mountPath: /ca, readOnly: true }
{{- end }}
{{- end }}
