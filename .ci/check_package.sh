#!/usr/bin/env bash
# Installs the package outside the checkout, from a `tarball` or a `git` URL, and uses it there.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if [[ $1 == tarball ]]; then
  (cd "$project" && npm pack --silent --pack-destination "$scratch" >/dev/null)
  package=$(echo "$scratch"/*.tgz)
else
  package="git+file://$project#$(git -C "$project" rev-parse HEAD)"
fi

cd "$scratch"
echo '{ "private": true, "type": "module" }' >package.json
npm install --no-audit --no-fund --loglevel=error "$package"
cp "$project"/tests/package/* "$project"/examples/* .

node use_library.js
node_modules/.bin/deno run --quiet use_library.js
node_modules/.bin/deno check --quiet use_types.ts
node use_command.js

# Each example must eat at least ten foods.
node greedy_bot.js | grep -E '^Scored [0-9]{2,} '
PATH="$scratch/node_modules/.bin:$PATH" python3 greedy_bot.py | grep -E '^Scored [0-9]{2,} '
# Looking ahead must beat the greedy bot, on the same game.
score_of() { node "$1" | cut -d ' ' -f 2; }
(($(score_of search_bot.js) > $(score_of greedy_bot.js)))
echo "The package works from a $1 install."
