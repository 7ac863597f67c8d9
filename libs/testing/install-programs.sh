#!/usr/bin/env bash
# Installs those of the programs that tests drive which this Debian machine lacks.
set -euo pipefail

packages=(chromium curl firefox-esr fonts-liberation git iproute2 jq nginx-light postgresql procps python3 tmux x11-utils xauth xvfb)

if ! command -v apt-get >/dev/null; then
  echo "This system has no apt-get. Install its own packages for: ${packages[*]}" >&2
  exit 0
fi

missing=()
for package in "${packages[@]}"; do
  dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
done
if ((${#missing[@]} > 0)); then
  echo "Installing ${missing[*]}"
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
fi
