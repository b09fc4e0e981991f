{{- if .Values.networkPolicy.enabled }}
{{- $internal := dict "root" . "name" "internal" }}
{{- $gateway := dict "root" . "name" "gateway" }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "termwise.metadata" $internal | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "termwise.release" $internal | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: 9090 }]
      from:
        - podSelector:
            matchLabels:
              {{- include "termwise.release" $internal | nindent 14 }}
        {{- range .Values.networkPolicy.scrapers }}
        - {{ toJson . }}
        {{- end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "termwise.metadata" $gateway | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "termwise.selector" $gateway | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: 8080 }]
{{- end }}
