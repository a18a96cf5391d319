# shellcheck shell=bash
# Source this for apt_install, which installs Debian's packages, by sudo unless it runs as root.

apt_install() {
  local sudo=""
  [ "$(id -u)" = 0 ] || sudo=sudo
  $sudo apt-get update -qq &&
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}
