# scripts/dist sets the variables. Debian's triggers refresh the menus, icons and file types, so the package has no scripts.
name: pintuck
arch: ${ARCH}
version: ${VERSION}
version_schema: none
maintainer: ${MAINTAINER}
section: graphics
priority: optional
homepage: https://github.com/pintuck-cloth/pintuck
description: |-
  3D garment studio
  Pintuck sews flat pattern pieces onto a body, drapes them live on the CPU,
  and shows where they press. It has an editor and a command line.
depends:
  - ${LINKED_LIBRARIES}
  # These are loaded while it runs: EGL for pictures with no display, and the rest by GLFW.
  - libegl1
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxrandr2
recommends:
  - zenity # file dialogs; without it, paths are typed
  - xdg-utils # opens the catalogue in the browser
contents:
  - src: ${TREE}
    dst: /usr
    type: tree
    expand: true
