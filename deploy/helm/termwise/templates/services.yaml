{{- range $name, $_ := .Values.services }}
{{- $this := dict "root" $ "name" $name }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "termwise.metadata" $this | nindent 2 }}
spec:
  selector:
    {{- include "termwise.selector" $this | nindent 4 }}
  ports:
    - { name: internal, port: 9090, targetPort: internal }
    {{- if eq $name "gateway" }}
    - { name: http, port: 80, targetPort: http }
    {{- end }}
{{- end }}
