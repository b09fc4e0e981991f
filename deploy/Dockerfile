# One image for all four services and for the embedded mode. Build it from the repository's root:
#   docker build -f deploy/Dockerfile -t termwise .
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN sh deploy/assemble.sh /app

FROM node:24-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 INTERNAL_HOST=0.0.0.0 DATA_DIR=/data
RUN mkdir /data && chown node:node /data
WORKDIR /app
COPY --from=build /app .
USER 1000:1000
EXPOSE 8080 9090
ENTRYPOINT ["node"]
CMD ["bin/termwise.js", "serve"]
