#!/usr/bin/env bash
# Checks that shots, games and daily puzzles come out the same, to the bit, on
# every kind of processor: each target must reach the hash that the rules have pinned.
# Usage: scripts/same-everywhere.sh PACKAGE...
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/need.sh qemu-aarch64=qemu-user node=nodejs

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# check NAME 'BUILD SETTINGS' [RUNNER...]
check() {
	local name=$1 settings=$2 output
	shift 2
	# shellcheck disable=SC2086 # the settings are separate words
	env CGO_ENABLED=0 $settings go test -c -o "$work/$name" "$package"
	# A short environment, because wasm has room for only a few KB of it; and no
	# preemption by signals, under which qemu-i386 crashes Go's runtime.
	if output=$(env -i PATH="$PATH" HOME="$HOME" GODEBUG=asyncpreemptoff=1 "$@" "$work/$name" -test.v -test.run '^TestPinnedHash$' 2>&1) &&
		[[ $output == *"--- PASS: TestPinnedHash"* ]]; then
		printf '%-28s %-9s %s\n' "$package" "$name" "$(grep -oE '[0-9]+ (shots|steps|days): .*' <<<"$output")"
	else
		printf '%s fails on %s:\n%s\n' "$package" "$name" "$output" >&2
		exit 1
	fi
}

# What this processor cannot run itself is emulated.
v1=(qemu-x86_64) v3=(qemu-x86_64 -cpu max) arm64=(qemu-aarch64)
case $(go env GOHOSTARCH) in
amd64)
	v1=()
	if grep -qw avx2 /proc/cpuinfo; then v3=(); fi
	;;
arm64) arm64=() ;;
esac

for package; do
	check amd64-v1 'GOOS=linux GOARCH=amd64 GOAMD64=v1' "${v1[@]}"
	check amd64-v3 'GOOS=linux GOARCH=amd64 GOAMD64=v3' "${v3[@]}"
	check 386 'GOOS=linux GOARCH=386' qemu-i386
	check arm64 'GOOS=linux GOARCH=arm64' "${arm64[@]}"
	check wasm 'GOOS=js GOARCH=wasm' node "$(go env GOROOT)/lib/wasm/wasm_exec_node.js"
done
