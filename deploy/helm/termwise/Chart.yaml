apiVersion: v2
name: termwise
description: The four Termwise services, on your own Kafka, MySQL and Redis.
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: '>=1.30.0-0'
