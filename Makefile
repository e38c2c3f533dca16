# Each target installs what it needs on Debian, and elsewhere names what is missing.

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
BUILD := go build -trimpath -ldflags '-s -w -X example.com/recreo/internal/app.version=$(VERSION)'
BUILDS := RECREO_EXE='$(CURDIR)/dist/recreo' RECREO_PAGE='$(CURDIR)/dist/recreo.html' RECREO_SITE='$(CURDIR)/dist/site'
SCREENS := ./scenes/... ./internal/app
# For Arabic, Chinese, Japanese, Korean, Thai and emoji.
FONTS := '/usr/share/fonts/*/*/DejaVuSans.ttf=fonts-dejavu-core' '/usr/share/fonts/*/*/wqy-microhei.ttc=fonts-wqy-microhei' \
	'/usr/share/fonts/*/*/Loma.otf=fonts-tlwg-loma-otf' '/usr/share/fonts/*/*/NotoColorEmoji.ttf=fonts-noto-color-emoji'

export CGO_ENABLED := 0
export VERSION

.PHONY: run build web start-list test lint unit e2e everywhere android-check apk dist soak bench assets screenshots pictures need-window need-display need-tests
.NOTPARALLEL:

run: need-window
	go run .

build:
	$(BUILD) -o dist/recreo .

web:
	@scripts/need.sh xz=xz-utils
	GOOS=js GOARCH=wasm $(BUILD) -o dist/recreo.wasm .
	go run ./scripts/notices . js/wasm >dist/recreo.wasm.notices
	go run ./web/pack -wasm dist/recreo.wasm -start web/start.txt -notices dist/recreo.wasm.notices -o dist/recreo.html -site dist/site

start-list:
	@scripts/need.sh chromium=chromium xz=xz-utils
	RECREO_START_LIST='$(CURDIR)/web/start.txt' go test -tags e2e -count=1 ./internal/e2e -run '^TestRecordStartList$$'

test: lint unit e2e android-check

lint:
	scripts/lint.sh
	scripts/api.sh

unit: need-tests
	go test -timeout 30m ./...
	scripts/same-everywhere.sh ./games/boolpool ./games/snake

e2e: build web need-tests
	$(BUILDS) go test -tags e2e -count=1 -timeout 40m ./internal/e2e

everywhere: build web need-tests
	@scripts/need.sh firefox-esr=firefox-esr wine=wine /usr/lib/wine/wine64=wine64 x86_64-w64-mingw32-gcc=gcc-mingw-w64-x86-64-win32 \
		orca=orca dbus-daemon=dbus /usr/libexec/at-spi-bus-launcher=at-spi2-core pgrep=procps pulseaudio=pulseaudio parec=pulseaudio-utils
	$(BUILDS) RECREO_TARGETS=webkit,firefox,wine go test -tags e2e -count=1 -timeout 1h -v ./internal/e2e \
		-run '^Test(Flip|Sokoban|Snake|BoolPool|EveryonesLetters)$$'
	$(BUILDS) go test -tags e2e,everywhere -count=1 -timeout 1h -v ./internal/e2e -run '^TestEverywhere'

android-check:
	mobile/check/run.sh

apk:
	mobile/apk.sh

dist: web
	scripts/dist.sh

# The monkey in internal/app takes longest, so it starts first.
soak: build web need-tests
	RECREO_SOAK=1 go test -count=1 -timeout 3h -v ./internal/app ./...
	$(BUILDS) RECREO_TARGETS=desktop,phone,laptop go test -tags e2e -count=1 -timeout 1h ./internal/e2e \
		-run '^Test(FlipLadder|Sokoban|Snake|SnakeForTwo|BoolPool|EveryonesLetters)$$'
	scripts/same-everywhere.sh ./internal/*/sharing
	scripts/fuzz.sh 60s

bench: build web need-tests
	@scripts/need.sh /usr/share/games/cavepacker/maps=cavepacker-data
	xvfb-run -a go test -p 1 -run '^$$' -bench Frames -benchtime 3000x $(SCREENS)
	go test -p 1 -run '^$$' -bench . -skip Frames -benchmem -timeout 1h ./...
	$(BUILDS) go test -tags e2e -run '^$$' -bench TimeToMenu -benchtime 15x ./internal/e2e
	$(BUILDS) go test -tags e2e -run '^$$' -bench Thinking -benchtime 1x ./internal/e2e

assets:
	go run ./assets/generate

screenshots: need-display
	RECREO_SHOTS_ALL=1 scripts/screenshots.sh dist/screenshots -timeout 1h $(SCREENS)

pictures: need-display
	scripts/screenshots.sh docs/pictures -tags pictures ./scripts/pictures

need-window:
	@[ "$$(go env GOOS)" != linux ] || scripts/need.sh libX11.so.6=libx11-6 libGL.so.1=libgl1 libXcursor.so.1=libxcursor1 \
		libXi.so.6=libxi6 libXinerama.so.1=libxinerama1 libXrandr.so.2=libxrandr2 libXext.so.6=libxext6

need-display: need-window
	@scripts/need.sh Xvfb=xvfb xauth=xauth libGLX_mesa.so.0=libglx-mesa0 '/usr/lib*/*/dri/swrast_dri.so=libgl1-mesa-dri'

need-tests: need-display
	@scripts/need.sh python3=python3 xclip=xclip chromium=chromium xdotool=xdotool xz=xz-utils \
		'/usr/lib/*/webkit2gtk-4.*/MiniBrowser=webkit2gtk-driver' $(FONTS)
