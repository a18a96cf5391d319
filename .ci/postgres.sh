# shellcheck shell=bash
# Source this to get a throwaway PostgreSQL, with PgBouncer in front of it, on free loopback ports.
# It installs Debian's if there are none, exports the COIL_TEST_… variables for the tests and
# benchmarks, and defines stop_postgres.

source "$(dirname "${BASH_SOURCE[0]}")/apt.sh"

postgres_programs() {
  find /usr/lib/postgresql -name initdb -printf '%h\n' 2>/dev/null | sort -V | tail -n 1
}

# PostgreSQL and PgBouncer refuse to run as root.
as_postgres_owner() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

free_port() {
  node -e 'const server = net.createServer().listen(0, "127.0.0.1", () => {
    console.log(String(server.address().port));
    server.close();
  })'
}

# A private authority, and the server's certificate from it. TLS is offered and not required.
make_certificates() {
  local new=(openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 30)
  local at=$postgres_folder
  as_postgres_owner "${new[@]}" -subj "/CN=Coil tests" -keyout "$at/root.key" -out "$at/root.crt" &&
    as_postgres_owner "${new[@]}" -subj /CN=127.0.0.1 -CA "$at/root.crt" -CAkey "$at/root.key" \
      -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE \
      -keyout "$at/server.key" -out "$at/server.crt"
}

# start_pgbouncer POOL_MODE POSTGRES_PORT prints its URL. All else is as PgBouncer's defaults have it.
start_pgbouncer() {
  local port at=$postgres_folder/pgbouncer-$1
  port=$(free_port) || return
  as_postgres_owner tee "$at.ini" >/dev/null <<END || return
[databases]
* = host=127.0.0.1 port=$2 user=coil
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = $port
unix_socket_dir =
auth_type = any
pool_mode = $1
logfile = $at.log
pidfile = $at.pid
END
  as_postgres_owner /usr/sbin/pgbouncer --daemon --quiet "$at.ini" >&2 || return
  echo "postgres://coil@127.0.0.1:$port/postgres"
}

start_postgres() {
  local bin port
  [ -n "$(postgres_programs)" ] || apt_install postgresql || return
  [ -x /usr/sbin/pgbouncer ] || apt_install pgbouncer || return
  bin=$(postgres_programs)
  port=$(free_port) || return
  postgres_folder=$(as_postgres_owner mktemp -d /tmp/coil-postgres.XXXXXX) || return
  as_postgres_owner "$bin/initdb" --pgdata "$postgres_folder" --username coil --auth trust \
    --encoding UTF8 --locale C --no-sync >/dev/null || return
  make_certificates 2>"$postgres_folder/openssl.log" ||
    { cat "$postgres_folder/openssl.log" >&2; return 1; }
  as_postgres_owner "$bin/pg_ctl" start --silent --wait --pgdata "$postgres_folder" \
    --log "$postgres_folder/log" --options "-h 127.0.0.1 -p $port -k $postgres_folder -c ssl=on" ||
    { cat "$postgres_folder/log" >&2; return 1; }
  export COIL_TEST_POSTGRES="postgres://coil@127.0.0.1:$port/postgres"
  export COIL_TEST_POSTGRES_AUTHORITY="$postgres_folder/root.crt"
  COIL_TEST_PGBOUNCER=$(start_pgbouncer session "$port") || return
  COIL_TEST_PGBOUNCER_TRANSACTION=$(start_pgbouncer transaction "$port") || return
  export COIL_TEST_PGBOUNCER COIL_TEST_PGBOUNCER_TRANSACTION
}

stop_postgres() {
  local pidfile
  [ -n "${postgres_folder:-}" ] || return 0
  for pidfile in "$postgres_folder"/pgbouncer-*.pid; do
    [ ! -f "$pidfile" ] || kill -QUIT "$(cat "$pidfile")" || true
  done
  as_postgres_owner "$(postgres_programs)/pg_ctl" stop --silent --mode immediate \
    --pgdata "$postgres_folder" || true
  rm -rf "$postgres_folder"
  unset postgres_folder COIL_TEST_POSTGRES COIL_TEST_POSTGRES_AUTHORITY
  unset COIL_TEST_PGBOUNCER COIL_TEST_PGBOUNCER_TRANSACTION
}

start_postgres
