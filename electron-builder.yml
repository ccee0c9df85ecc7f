appId: funkit.battleships
copyright: Copyright © The Funkit Battleships contributors
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: resources/icons
publish: null

extraMetadata:
  desktopName: funkit-battleships.desktop

# Outside the asar, where people can copy the firmware, the sample fleets and the udev rule.
extraResources:
  - resources
  - from: LICENSE
    to: resources/licences/funkit-battleships.txt
  - from: out/THIRD-PARTY-NOTICES.txt
    to: resources/licences/THIRD-PARTY-NOTICES.txt

# serialport ships a binding for every system, built on Node-API and so good for any Electron.
# Each system below keeps only its own.
npmRebuild: false
asarUnpack: '**/*.node'
electronLanguages: [en, en-US, en-GB, en_GB]

electronFuses:
  # The `battleships` command needs this one. Electron's own main process cannot start without a
  # display on Linux, or read standard input on Windows.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # Flipping fuses breaks Electron's signature, without which Apple silicon will not run it.
  resetAdHocDarwinSignature: true

# scripts/dist.mjs adds the deb.
linux:
  target: [AppImage, tar.gz]
  executableName: funkit-battleships
  syncDesktopName: true
  icon: icon.svg
  category: Game;BoardGame
  synopsis: Battleship for the desktop and the UCFK4 funkit
  description: Play a friend or the computer, and mirror, play on or emulate a UCFK4 board.
  desktop:
    entry:
      Name: Funkit Battleships
  extraFiles: { from: scripts/launchers/battleships, to: battleships }
  files:
    - out/{main,preload,renderer,guest}/**
    - '!**/bindings-cpp/prebuilds/!(linux-${arch})/**'
    - '!**/bindings-cpp/prebuilds/*/*.musl.node'
    - '!**/{bindings-cpp/src,bindings-cpp/build,node-addon-api}/**'

appImage:
  # The default turns Chromium's sandbox off even where it would work.
  executableArgs: []

win:
  target: nsis
  extraFiles: { from: scripts/launchers/battleships.cmd, to: battleships.cmd }
  icon: icon.png
  files:
    - out/{main,preload,renderer,guest}/**
    - '!**/bindings-cpp/prebuilds/!(win32-${arch})/**'
    - '!**/{bindings-cpp/src,bindings-cpp/build,node-addon-api}/**'

nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  differentialPackage: false

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  icon: icon.png
  extraResources: { from: scripts/launchers/battleships, to: battleships }
  category: public.app-category.board-games
  files:
    - out/{main,preload,renderer,guest}/**
    - '!**/bindings-cpp/prebuilds/!(darwin-*)/**'
    - '!**/{bindings-cpp/src,bindings-cpp/build,node-addon-api}/**'

dmg:
  writeUpdateInfo: false
