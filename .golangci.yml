version: "2"

run:
  allow-parallel-runners: true
  build-tags: [e2e, everywhere, androidcheck, pictures]

linters:
  default: standard
  enable: [copyloopvar, depguard, errorlint, forbidigo, intrange, misspell, nolintlint, revive, unconvert, usetesting, wastedassign]
  settings:
    misspell:
      ignore-rules: [cancelled]
    nolintlint:
      require-explanation: true
      require-specific: true
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|NewTimer|Tick)$
          msg: rules have no clock
        - pattern: ^rand\.(Int|Uint|Float|N$|Perm|Shuffle)
          pkg: ^math/rand
          msg: randomness comes from a seed that is passed in
    # Imports point one way; docs/developing/architecture.md draws the layers.
    depguard:
      rules:
        text:
          files: ["**/internal/text/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: example.com/recreo, desc: text is the lowest layer}
          allow:
            - example.com/recreo/internal/text
        games:
          files: ["**/games/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: github.com/hajimehoshi, desc: only the kit and the app use the engine}
            - {pkg: example.com/recreo, desc: rules import only rules}
            - {pkg: os, desc: rules have no files}
            - {pkg: net, desc: rules have no network}
          allow:
            - example.com/recreo/games
            - example.com/recreo/internal/text
        levels:
          files: ["**/levels/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: github.com/hajimehoshi, desc: only the kit and the app use the engine}
            - {pkg: example.com/recreo, desc: level files need only the rules}
          allow:
            - example.com/recreo/games
            - example.com/recreo/internal/text
            - example.com/recreo/levels
        assets:
          files: ["**/assets/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: example.com/recreo, desc: assets import nothing of ours}
          allow:
            - example.com/recreo/assets
        platform:
          files: ["**/internal/kit/platform/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: example.com/recreo, desc: platform is the lowest layer of the kit}
          allow:
            - example.com/recreo/internal/kit/platform
            - example.com/recreo/internal/text
        services:
          files: ["**/internal/kit/geom/**", "**/internal/kit/input/**", "**/internal/kit/lang/**", "**/internal/kit/paint/**", "**/internal/kit/sound/**", "**/internal/kit/store/**", "**/internal/kit/work/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: example.com/recreo/internal/kit/ui, desc: ui is the top of the kit}
        kit:
          files: ["**/internal/kit/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: example.com/recreo, desc: the kit knows no game and no screen}
          allow:
            - example.com/recreo/internal/kit
            - example.com/recreo/internal/text
            - example.com/recreo/assets
        support:
          files: ["**/internal/flip/**", "**/internal/snake/**", "**/internal/sokoban/**", "**/internal/boolpool/**", "**/internal/share/**", "**/internal/today/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: github.com/hajimehoshi, desc: only the kit and the app use the engine}
            - {pkg: example.com/recreo, desc: support code lies below the scenes and draws nothing}
          allow:
            - example.com/recreo/games
            - example.com/recreo/levels
            - example.com/recreo/internal/text
            - example.com/recreo/internal/kit/store
            - example.com/recreo/internal/kit/platform
            - example.com/recreo/internal/kit/work
            - example.com/recreo/internal/flip
            - example.com/recreo/internal/snake
            - example.com/recreo/internal/sokoban
            - example.com/recreo/internal/boolpool
            - example.com/recreo/internal/share
            - example.com/recreo/internal/today
        scenes:
          files: ["**/scenes/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: github.com/hajimehoshi, desc: only the kit and the app use the engine}
            - {pkg: example.com/recreo/internal/app, desc: app is a higher layer}
            - {pkg: example.com/recreo/internal/cli, desc: subcommands stay out of the page and the app}
            - {pkg: example.com/recreo/internal/boolpool/arena, desc: subcommands stay out of the page and the app}
            - {pkg: example.com/recreo/internal/sokoban/levelserver, desc: subcommands stay out of the page and the app}
            - {pkg: syscall, desc: scenes know nothing of platforms}
            - {pkg: net/http, desc: it adds 2 MB to the page}
        shared-screens:
          files: ["**/scenes/*.go", "**/scenes/internal/**", "**/scenes/menu/**", "**/scenes/records/**", "**/scenes/settings/**", "**/scenes/today/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: example.com/recreo/scenes/flip, desc: shared screens know the games only as scenes.Game}
            - {pkg: example.com/recreo/scenes/snake, desc: shared screens know the games only as scenes.Game}
            - {pkg: example.com/recreo/scenes/sokoban, desc: shared screens know the games only as scenes.Game}
            - {pkg: example.com/recreo/scenes/boolpool, desc: shared screens know the games only as scenes.Game}
        flip-screens:
          files: ["**/scenes/flip/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: example.com/recreo/scenes/, desc: a game imports only its own screens and the shared parts}
          allow:
            - example.com/recreo/scenes/internal
            - example.com/recreo/scenes/flip
        snake-screens:
          files: ["**/scenes/snake/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: example.com/recreo/scenes/, desc: a game imports only its own screens and the shared parts}
          allow:
            - example.com/recreo/scenes/internal
            - example.com/recreo/scenes/snake
        sokoban-screens:
          files: ["**/scenes/sokoban/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: example.com/recreo/scenes/, desc: a game imports only its own screens and the shared parts}
          allow:
            - example.com/recreo/scenes/internal
            - example.com/recreo/scenes/sokoban
        boolpool-screens:
          files: ["**/scenes/boolpool/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: example.com/recreo/scenes/, desc: a game imports only its own screens and the shared parts}
          allow:
            - example.com/recreo/scenes/internal
            - example.com/recreo/scenes/boolpool
        commands:
          files: ["**/internal/cli/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: github.com/hajimehoshi, desc: only the kit and the app use the engine}
            - {pkg: example.com/recreo/scenes, desc: subcommands need no display}
            - {pkg: example.com/recreo/internal/app, desc: subcommands need no display}
            - {pkg: example.com/recreo/internal/kit/ui, desc: subcommands need no display}
            - {pkg: example.com/recreo/internal/kit/paint, desc: subcommands need no display}
        app:
          files: ["**/internal/app/**", "**/mobile/*.go", "!$test"]
          list-mode: lax
          deny:
            - {pkg: example.com/recreo/internal/cli, desc: subcommands stay out of the page and the app}
            - {pkg: example.com/recreo/internal/boolpool/arena, desc: subcommands stay out of the page and the app}
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [forbidigo], path-except: ^games/}
      - {linters: [forbidigo], path: _test\.go$}

formatters:
  enable: [gofmt, goimports]
