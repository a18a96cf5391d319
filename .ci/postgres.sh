# shellcheck shell=bash
# Source this to get a throwaway PostgreSQL on a free loopback port. It installs Debian's if there
# is none, exports COIL_TEST_POSTGRES for the tests and benchmarks, and defines stop_postgres.

source "$(dirname "${BASH_SOURCE[0]}")/apt.sh"

postgres_programs() {
  find /usr/lib/postgresql -name initdb -printf '%h\n' 2>/dev/null | sort -V | tail -n 1
}

# PostgreSQL refuses to run as root.
as_postgres_owner() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

start_postgres() {
  local bin port
  [ -n "$(postgres_programs)" ] || apt_install postgresql || return
  bin=$(postgres_programs)
  port=$(node -e 'const server = net.createServer().listen(0, "127.0.0.1", () => {
    console.log(String(server.address().port));
    server.close();
  })') || return
  postgres_folder=$(as_postgres_owner mktemp -d /tmp/coil-postgres.XXXXXX) || return
  as_postgres_owner "$bin/initdb" --pgdata "$postgres_folder" --username coil --auth trust \
    --encoding UTF8 --locale C --no-sync >/dev/null || return
  as_postgres_owner "$bin/pg_ctl" start --silent --wait --pgdata "$postgres_folder" \
    --log "$postgres_folder/log" --options "-h 127.0.0.1 -p $port -k $postgres_folder" ||
    { cat "$postgres_folder/log" >&2; return 1; }
  export COIL_TEST_POSTGRES="postgres://coil@127.0.0.1:$port/postgres"
}

stop_postgres() {
  [ -n "${postgres_folder:-}" ] || return 0
  as_postgres_owner "$(postgres_programs)/pg_ctl" stop --silent --mode immediate \
    --pgdata "$postgres_folder" || true
  rm -rf "$postgres_folder"
  unset postgres_folder COIL_TEST_POSTGRES
}

start_postgres
