{{- $this := dict "root" . "name" "migrate" }}
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "termwise.metadata" $this | nindent 2 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  backoffLimit: 3
  activeDeadlineSeconds: 900
  template:
    metadata:
      labels:
        {{- include "termwise.selector" $this | nindent 8 }}
    spec:
      {{- include "termwise.pod" $this | nindent 6 }}
      restartPolicy: Never
      # One container per service, since each may have a database of its own.
      containers:
        {{- range $name, $_ := .Values.services }}
        - args: [bin/termwise.js, migrate, {{ $name }}]
          {{- include "termwise.container" (dict "root" $ "name" $name) | nindent 10 }}
        {{- end }}
