#!/usr/bin/env bash
# Adds the rest of a release to the page that `make web` leaves in dist/: an
# archive for each desktop, third-party notices, and checksums. Arguments such
# as linux/amd64 choose the desktops.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/need.sh zip=zip

targets=("$@")
[ $# -gt 0 ] || targets=({linux,windows,darwin}/{amd64,arm64})
version=$(scripts/version.sh)
ldflags="-s -w -X $(go list -m)/internal/app.version=$version"
dist=$PWD/dist
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# build OS/ARCH FILE [LINKER_FLAGS]
build() {
	CGO_ENABLED=0 GOOS=${1%/*} GOARCH=${1#*/} go build -trimpath -ldflags "$ldflags ${3:-}" -o "$2" .
}

# Each stage_OS puts the program for OS/ARCH in a folder.

stage_linux() {
	build "$1" "$2/recreo"
	cp assets/icon/icon-512.png "$2/recreo.png"
}

# A Windows program either opens a console when double-clicked, or is not
# waited for by a shell, which then loses its output and its exit code. So there
# is one of each, and shells, given "recreo", try .com before .exe.
stage_windows() {
	build "$1" "$2/recreo.exe" -H=windowsgui
	build "$1" "$2/recreo.com"
	go run github.com/tc-hib/go-winres@v0.3.3 patch --in scripts/windows.json --no-backup \
		--product-version "$version" --file-version "$version" "$2/recreo.exe"
}

stage_darwin() {
	local contents=$2/Recreo.app/Contents icon=assets/icon/icon-512.png size
	mkdir -p "$contents/MacOS" "$contents/Resources"
	build "$1" "$contents/MacOS/recreo"
	ln -s Recreo.app/Contents/MacOS/recreo "$2/recreo"
	sed "s|@VERSION@|${version#v}|" scripts/Info.plist >"$contents/Info.plist"
	# An icns file is chunks within a chunk, each a tag and its whole length. ic09 holds a PNG of 512 pixels.
	size=$(wc -c <$icon)
	{ printf icns && big_endian $((size + 16)) && printf ic09 && big_endian $((size + 8)) && cat $icon; } \
		>"$contents/Resources/recreo.icns"
}

big_endian() {
	printf %b "$(printf '\\x%02x' $(($1 >> 24 & 255)) $(($1 >> 16 & 255)) $(($1 >> 8 & 255)) $(($1 & 255)))"
}

# try ARCHIVE unpacks it and runs the program from an empty folder.
try() {
	mkdir "$stage/unpacked" "$stage/empty"
	tar -xzf "$1" -C "$stage/unpacked" --strip-components 1
	(
		cd "$stage/empty"
		[[ $(../unpacked/recreo --version) == *"$version"* ]] && [ "$(../unpacked/recreo flip solve 110110000)" = 1 ]
	) || { echo "The program in $1 does not work." >&2 && exit 1; }
}

[ -f "$dist/recreo.html" ] || { echo "There is no dist/recreo.html: run 'make web' first." >&2 && exit 1; }
rm -f "$dist"/recreo-*.{tar.gz,zip}

# The manual, with the files that it links to.
manual=(README.md docs web/README.md mobile/check/README.md examples)
[ ! -e LICENSE ] || manual+=(LICENSE)

for target in "${targets[@]}"; do
	os=${target%/*}
	name=recreo-$version-${os/darwin/macos}-${target#*/}
	echo "Building $name"
	mkdir "$stage/$name"
	"stage_$os" "$target" "$stage/$name"
	go run ./scripts/notices . "$target" >"$stage/$name/NOTICES.txt"
	tar -cf - "${manual[@]}" | tar -xf - -C "$stage/$name"
	if [ "$os" = windows ]; then
		(cd "$stage" && zip -qrX "$dist/$name.zip" "$name")
	else
		tar -czf "$dist/$name.tar.gz" -C "$stage" "$name"
		[ "$target" != "$(go env GOHOSTOS)/$(go env GOHOSTARCH)" ] || try "$dist/$name.tar.gz"
	fi
done

go run ./scripts/notices . js/wasm | tee "$dist/site/NOTICES.txt" >"$dist/recreo.html.NOTICES.txt"

cd "$dist"
shopt -s nullglob
checksum=(sha256sum)
command -v sha256sum >/dev/null || checksum=(shasum -a 256)
# The brackets leave out an APK that has not been built.
"${checksum[@]}" recreo-*.{tar.gz,zip} recreo.html* recreo.ap[k] >SHA256SUMS
cat SHA256SUMS
