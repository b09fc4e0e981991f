#!/bin/sh
# The image's build steps: puts the package and its locked runtime dependencies into a folder.
set -eu
target=$1

node scripts/set-up.mjs
mkdir -p "$target"
archive=$(npm pack --ignore-scripts --silent --pack-destination "$target")
tar -xzf "$target/$archive" -C "$target" --strip-components 1
rm "$target/$archive"

cp package-lock.json "$target"
cd "$target"
npm ci --omit=dev --ignore-scripts --no-audit --no-fund
find node_modules \( -name '*.map' -o -name '*.d.ts' -o -name '*.d.[cm]ts' \) -type f -delete
